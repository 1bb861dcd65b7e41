<!-- @component Hangs where a hand would be, until its owner has the device. -->
<script lang="ts">
  import { t } from "../text/index.ts";
  import Icon from "../ui/Icon.svelte";
  import Portrait from "../ui/Portrait.svelte";
  import { hasTurn } from "./moments.ts";
  import type { Sitting } from "./sitting.svelte.ts";

  let { sitting }: { sitting: Sitting } = $props();

  const { awaited, mine, sight } = $derived(sitting);
</script>

<section aria-label={t("curtain-label")}>
  <h2>{awaited === null ? t("curtain-label") : t("curtain-pass", { player: awaited })}</h2>
  <div class="row centred">
    {#if awaited !== null}
      {#key awaited}
        <button
          class="button lift"
          onclick={() => (sitting.holder = awaited)}
          {@attach (button) => button.focus({ preventScroll: true })}
        >
          <Portrait avatar={sight.seats[awaited].avatar ?? awaited} rem={2.2} />
          {t("curtain-lift", { player: awaited })}
        </button>
      {/key}
    {/if}
    <!-- Where several may move at once, any of them may need a look. -->
    {#each mine.filter((other) => other.seat !== awaited && hasTurn(other)) as { seat } (seat)}
      <button class="button" onclick={() => (sitting.holder = seat)}>
        <Icon name="eye" />{t("curtain-lift", { player: seat })}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0.7rem 1.5rem;
    min-height: clamp(4.5rem, 22vh, 11rem);
    padding: 0.7rem;
    border-top: 0.35rem solid var(--gold-dark);
    background:
      linear-gradient(rgb(0 0 0 / 0.35), transparent 1.5rem),
      repeating-linear-gradient(90deg, #6f1620, #9c2431 1.3rem, #6f1620 2.6rem);
    background-color: #6f1620;
    color: white;
    text-align: center;
    overflow-wrap: anywhere;
    --focus: var(--gold);
  }

  .lift {
    font-size: 1.15rem;
  }
</style>
