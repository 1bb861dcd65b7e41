<!-- @component A tap on a key lays that die or card on the felt; a tap there takes it off again. -->
<script lang="ts" generics="Key">
  import type { Snippet } from "svelte";
  import { t } from "../../text/index.ts";

  interface Props {
    keys: Key[];
    across: number;
    /** How many make the answer, if that is known. */
    count?: number;
    name: (key: Key) => string;
    entered: Key[];
    onanswer: () => void;
    children: Snippet<[Key]>;
  }

  let { keys, across, count, name, entered = $bindable(), onanswer, children }: Props = $props();
  let keypad: HTMLElement;

  const full = $derived(entered.length === count);

  function add(key: Key) {
    entered = [...entered, key];
    if (full) onanswer();
  }

  function takeOff(place: number) {
    entered = entered.toSpliced(place, 1);
    keypad.querySelector("button")?.focus();
  }
</script>

<div class="felt entered" aria-live="polite">
  {#each entered as key, place (place)}
    <button aria-label={t("pad-rub-out", { thing: name(key) })} onclick={() => takeOff(place)}>
      {@render children(key)}
    </button>
  {/each}
  {#each { length: (count ?? entered.length + 1) - entered.length }, place (place)}<i></i>{/each}
</div>
<div class="keys" style:--across={across} bind:this={keypad}>
  {#each keys as key (key)}
    <button aria-label={name(key)} aria-disabled={full} onclick={() => full || add(key)}>
      {@render children(key)}
    </button>
  {/each}
</div>
<p class="aside">{t("pad-keypad-help")}</p>
{#if full || count === undefined}
  <button class="button primary" onclick={onanswer}>{t("pad-write")}</button>
{/if}

<style>
  .entered {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
    padding: 0.6rem 0.3rem;
    border-radius: var(--radius);
  }

  .entered > * {
    width: 3rem;
    height: 3rem;
  }

  i {
    border: 2px dashed var(--on-felt-soft);
    border-radius: 0.6rem;
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 0.35rem;
  }

  div > button {
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;

    &:active {
      translate: 0 2px;
    }
  }

  [aria-disabled="true"] {
    opacity: 0.45;
  }
</style>
