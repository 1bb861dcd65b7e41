<script lang="ts">
  import { t } from "../text/index.ts";
  import IconButton from "../ui/IconButton.svelte";
  import type { Reel } from "./reel.svelte.ts";

  let { reel }: { reel: Reel } = $props();

  const { wanted } = $derived(reel);
  const { total } = $derived(reel.about);
  const place = $derived(t("replay-place", { n: wanted, total }));

  function onkeydown({ key, target, defaultPrevented }: KeyboardEvent) {
    if (defaultPrevented || (target as Element).closest("input, select, dialog")) return;
    const to = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: total }[key];
    if (to !== undefined) reel.goTo(to);
  }
</script>

<svelte:window {onkeydown} />

<label>
  <input
    type="range"
    min="0"
    max={total}
    aria-valuetext={place}
    bind:value={() => wanted, (n) => reel.goTo(n)}
  />
  <span class="aside">{place}</span>
</label>
<div>
  <IconButton raised icon="first" label={t("replay-first")} onclick={() => reel.goTo(0)} />
  <IconButton raised icon="back" label={t("replay-back")} onclick={() => reel.goTo(wanted - 1)} />
  <IconButton
    raised
    icon="next"
    label={t("replay-forward")}
    onclick={() => reel.goTo(wanted + 1)}
  />
  <IconButton raised icon="last" label={t("replay-last")} onclick={() => reel.goTo(total)} />
</div>

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6rem;
  }

  input {
    flex: 1 1 11rem;
    min-width: 0;
    height: 2rem;
    accent-color: var(--accent);
  }

  span {
    min-width: 8em;
    font-variant-numeric: tabular-nums;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.2rem, 1fr));
    gap: 0.35rem;
  }
</style>
