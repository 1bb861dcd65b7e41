<!-- @component The coach's look at the few moves that mattered most. -->
<script lang="ts">
  import { review, type TurningPoint } from "../api/records.ts";
  import { t } from "../text/index.ts";
  import CoachSays from "../ui/CoachSays.svelte";
  import Icon from "../ui/Icon.svelte";
  import { attempt } from "../ui/notices.svelte.ts";
  import type { Reel } from "./reel.svelte.ts";

  interface Props {
    code: string;
    seat: number;
    reel: Reel;
    points?: TurningPoint[];
  }

  let { code, seat, reel, points = $bindable() }: Props = $props();
  let thinking = $state(false);

  const point = $derived(points?.find(({ n }) => n === reel.frame.n));

  async function ask() {
    thinking = true;
    points = (await attempt(review(code, seat)))?.moments;
    thinking = false;
    if (points?.length) reel.goTo(points[0].n);
  }

  /** Moves are written for programs: cards get their signs, and the rest stays as it is. */
  const written = (move: string) =>
    move.replace(/\b[2-9TJQKA][CDHS]\b/g, (card) => t("review-card", { card }));
</script>

{#if points}
  {#if points.length}
    <div class="row">
      {#each points as { n } (n)}
        <button class="chip" aria-pressed={n === reel.frame.n} onclick={() => reel.goTo(n)}>
          {t("review-move", { number: n + 1 })}
        </button>
      {/each}
    </div>
  {/if}
{:else}
  <button class="button" disabled={thinking} onclick={ask}>
    <Icon name="hint" />{t(thinking ? "review-thinking" : "review-ask", { player: seat })}
  </button>
{/if}

<div role="status">
  {#if point}
    <CoachSays>
      <p>
        {t("review-better", {
          player: seat,
          move: written(point.move),
          better: written(point.better),
        })}
      </p>
      <p><b>{t(point.reason)}</b></p>
    </CoachSays>
  {:else if points?.length === 0}
    <CoachSays><p>{t("review-flawless")}</p></CoachSays>
  {/if}
</div>

<style>
  div {
    font-size: 0.9rem;
  }
</style>
