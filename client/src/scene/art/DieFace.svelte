<!-- One side of a die. Face 0 is a die not thrown yet. -->
<script lang="ts">
  const { face }: { face: number } = $props();

  /** Places on a grid of three by three. */
  const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <rect x="2" y="6" width="96" height="94" rx="20" fill="#c9b995" />
  <rect x="2" y="1" width="96" height="92" rx="20" fill="var(--card)" stroke="#b9a67e" />
  {#each PIPS[face] as place (place)}
    <circle
      cx={26 + (+place % 3) * 24}
      cy={23 + Math.floor(+place / 3) * 24}
      r={face === 1 ? 13 : 9}
      fill={face === 1 ? "var(--card-red)" : "var(--card-black)"}
    />
  {:else}
    <path d="M37 36q1-13 14-13t13 12q0 7-7 11t-7 11m0 14v0.5" />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  path {
    fill: none;
    stroke: #c9b995;
    stroke-width: 9;
    stroke-linecap: round;
  }
</style>
