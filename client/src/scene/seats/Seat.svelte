<!-- A player's plate, and the zones that lie in front of them. -->
<script lang="ts">
  import { t } from "../../text/index.ts";
  import { table } from "../table.ts";
  import type { Zone } from "../types.ts";
  import AnyZone from "../zones/AnyZone.svelte";
  import Badge from "./Badge.svelte";
  import Bubble from "./Bubble.svelte";

  interface Props {
    seat: number;
    zones: Zone[];
    score: number | undefined;
    won: boolean;
  }

  const { seat, zones, score, won }: Props = $props();
  const at = table();

  const player = $derived(at.players[seat] ?? { name: t("seat-number", { seat }) });
  const { colour, notes = [], out } = $derived(at.plates[seat]);
  /** What is small enough to lie on the plate itself. */
  const held = $derived(
    zones.find(
      (zone) => zone.kind === "counters" || (zone.kind === "hand" && !zone.cards?.length),
    ) ??
      zones.find(
        (zone) => zone.kind === "pile" && !zone.cards?.length && !zone.tap && seat !== at.seat,
      ),
  );
  const beside = $derived(zones.filter((zone) => zone !== held));
  const turn = $derived(at.turn.includes(seat));
</script>

<div
  class={["seat", { holding: held }]}
  role="group"
  aria-label={t("stage-seat", { name: player.name, colour })}
  data-seat={seat}
>
  <div
    class={["plate", { turn, won, faded: out || player.away, mine: seat === at.seat }]}
    aria-current={turn || undefined}
  >
    <span class="face"><Badge {player} {colour} {won} /></span>
    <b class="name">{player.name}</b>
    {#if held}<div
        class={[
          "cards",
          { scored: "count" in held && held.count === score, heap: held.kind === "counters" },
        ]}
      >
        <AnyZone zone={held} />
      </div>{/if}
    {#if score !== undefined}
      <b class="score">
        <span class="visually-hidden">{t("stage-score")}</span>
        {t("stage-points", { score })}
      </b>
    {/if}
    <span class="notes">
      {#each notes as note, i (i)}<span>{t(note)}</span>{/each}
    </span>
    {#if turn}<span class="pointer" role="img" aria-label={t("stage-turn")}></span>{/if}
    {#if out}<span class="visually-hidden">{t("stage-out")}</span>{/if}
    {#if player.bubble}<Bubble words={player.bubble} />{/if}
  </div>
  {#if beside.length}
    <div class="zones">
      {#each beside as zone (zone.id)}<AnyZone {zone} />{/each}
    </div>
  {/if}
</div>

<style>
  .seat {
    display: flex;
    flex-wrap: wrap;
    place-content: start center;
    align-items: center;
    gap: 0.35em 0.6em;
    container-type: inline-size;
  }
  /* Widths below are measured in the seat's own ems, so a fuller plate folds sooner. */
  .holding {
    --plate: 11.5em;
    font-size: 1.28em;
  }
  .holding > * {
    font-size: calc(1em / 1.28);
  }
  .plate {
    position: relative;
    display: grid;
    flex: 1 1 var(--plate, 10em);
    grid-template:
      "face name cards score" 1fr "face notes cards score" / auto minmax(0, 1fr)
      auto auto;
    align-items: center;
    min-width: 0;
    max-width: 15em;
    padding: 0.3em 0.6em 0.3em 0.4em;
    border-radius: 0.9em;
    background: var(--felt-dark);
    box-shadow:
      inset 0 0 0 1px rgb(255 255 255 / 0.16),
      0 0.1em 0.3em rgb(0 0 0 / 0.25);
    line-height: 1.15;
  }
  .plate:has(.cards) {
    max-width: 19em;
  }
  .cards {
    --unit: 1.9em;
    grid-area: cards;
    margin-right: 0.4em;
  }
  .scored {
    --count: none;
  }
  .heap {
    --dish: none;
    margin: 0;
    scale: 1.4;
    transform-origin: 50% 80%;
  }
  .turn,
  .won {
    background: var(--gold);
    box-shadow:
      0 0 0 0.14em #fff6d6,
      0 0 1em rgb(255 220 110 / 0.7);
    color: var(--on-gold);
  }
  .face {
    grid-area: face;
    width: 2.5em;
    margin-right: 0.6em;
  }
  .faded .face :global(img) {
    opacity: 0.45;
  }
  .name {
    grid-area: name;
    overflow: hidden;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .mine .name {
    text-decoration: underline 0.08em;
    text-underline-offset: 0.15em;
  }
  .score {
    grid-area: score;
    margin-left: 0.25em;
    font-size: 1.35em;
    font-variant-numeric: tabular-nums;
  }
  .notes {
    display: flex;
    flex-wrap: wrap;
    grid-area: notes;
    column-gap: 0.6em;
    font-size: 0.85em;
  }
  .pointer {
    position: absolute;
    top: -0.55em;
    left: calc(50% - 0.6em);
    width: 1.2em;
    height: 0.8em;
    background: #fffaf0;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    animation: nod 0.45s 6 alternate ease-in-out;
  }
  .zones {
    display: flex;
    flex-basis: var(--zones-basis, auto);
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25em 0.7em;
    --dice-scale: 0.62;
  }
  @container (width < 13em) {
    .cards {
      --unit: 1.4em;
    }
  }
  @container (width < 10.5em) {
    .plate {
      grid-template: "face cards score" "name name name" "notes notes notes" / auto 1fr auto;
      align-content: start;
      padding: 0.25em 0.35em;
      text-align: center;
    }
    .face {
      width: 1.9em;
      margin-right: 0.35em;
    }
    .name,
    .notes {
      justify-content: center;
      font-size: 0.85em;
    }
    .score {
      margin: 0;
      padding-inline: 0.15em;
      font-size: 1.15em;
    }
  }
  @container (8em < width < 10.5em) {
    .plate:has(.cards) {
      grid-template: "face name name" "face cards score" "notes notes notes" / auto 1fr auto;
      text-align: left;
    }
    .plate:has(.cards) .face {
      width: 2.5em;
      margin-right: 0.6em;
    }
    .cards {
      justify-self: start;
      margin-bottom: 0.15em;
    }
  }
  @container (width < 5.6em) {
    .plate:has(.cards) {
      grid-template: "face score" "name name" "cards cards" "notes notes" / auto 1fr;
    }
  }
  @keyframes nod {
    to {
      translate: 0 -0.25em;
    }
  }
</style>
