<!-- A score sheet that the game is played on. -->
<script lang="ts">
  import { t } from "../../text/index.ts";
  import Avatar from "../art/Avatar.svelte";
  import { table } from "../table.ts";
  import { arrows } from "../touch/keyboard.ts";
  import type { Sheet } from "../types.ts";
  import { folding } from "./folding.ts";
  import Ledger from "./Ledger.svelte";
  import Paper from "./Paper.svelte";

  const { zone, em }: { zone: Sheet; em: number } = $props();
  const at = table();

  let across = $state(0);
  let down = $state(0);
  const { parts, bySeat, height, width } = $derived(folding(zone, across / em, down / em - 0.7));

  /** The seat that has just scored, so that its box is seen, or else the one whose turn it is. */
  const current = $derived.by(() => {
    const cells = zone.lines.map((line) => line.cells);
    const offering = cells.map((row) => row.findIndex((cell) => cell.offer !== undefined));
    const scored = cells.map((row) => row.findIndex((cell) => cell.fresh));
    const column = zone.columns[[...offering, ...scored].find((i) => i >= 0) ?? -1];
    return { n: at.n, seat: column?.seat ?? at.turn[0] ?? at.near };
  });
  let looked = $state.raw<{ n: number; seat: number }>();
  const only = $derived(bySeat ? (looked?.n === at.n ? looked : current).seat : undefined);
  const boxes = $derived(zone.columns.length / (bySeat ? at.players.length : 1));
  const room = $derived(width / parts.length);
  const box = $derived(Math.min(4.6, (room - Math.max(5.4, room * 0.22)) / boxes));
</script>

<div class="room" bind:clientWidth={across} bind:clientHeight={down}>
  <div class="sheet" style:width="{width}em">
    <Paper label={t(zone.label ?? "zone-scores")}>
      {#if bySeat}
        <div class="tabs">
          {#each at.players as { name, avatar, bot }, seat (seat)}
            <button
              type="button"
              aria-pressed={seat === only}
              onclick={() => (looked = { n: at.n, seat })}
            >
              <span class="face"><Avatar {avatar} {bot} /></span><span class="name">{name}</span>
            </button>
          {/each}
        </div>
      {/if}
      <div
        class="parts"
        style:--line-height="{height}em"
        style:--box="{box}em"
        style:--label-size={room - box * boxes < 7 ? "0.78em" : "1em"}
        {@attach arrows("position")}
      >
        {#each parts as lines, i (i)}<Ledger columns={zone.columns} {lines} {only} />{/each}
      </div>
    </Paper>
  </div>
</div>

<style>
  .room {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  .sheet {
    display: flex;
    max-height: 100%;
  }
  .parts {
    --columns: auto;
    --first: auto;
    --words-wrap: normal;
    --label-wrap: anywhere;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: start;
    gap: 0.3em;
  }
  .tabs {
    display: flex;
    height: 2.9em;
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    min-width: 0;
    padding: 0 0.2em;
    border: 0;
    border-bottom: 0.25em solid var(--line);
    background: none;
    cursor: pointer;
  }
  button[aria-pressed="true"] {
    border-color: var(--accent-text);
    font-weight: 800;
  }
  .face {
    flex: 0 0 1.7em;
  }
  .name {
    overflow: hidden;
    font-size: 0.85em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
