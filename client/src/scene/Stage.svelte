<!-- The whole table top. It fills its parent, draws a scene and turns taps into moves. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../text/index.ts";
  import { afterWalks } from "./afterWalks.svelte.ts";
  import Buttons from "./controls/Buttons.svelte";
  import Corners, { KEYS } from "./controls/Corners.svelte";
  import Drawers from "./controls/Drawers.svelte";
  import Prompt from "./controls/Prompt.svelte";
  import Race from "./controls/Race.svelte";
  import Flights from "./Flights.svelte";
  import { arrange, emFor, onPlate } from "./layout.ts";
  import { eachMove } from "./motion.ts";
  import Seat from "./seats/Seat.svelte";
  import "./stage.css";
  import "./layout.css";
  import "./touch/touch.css";
  import { steady } from "./steady.ts";
  import { setTable } from "./table.ts";
  import { NOTHING } from "./touch/entry.ts";
  import { nearMisses } from "./touch/finger.ts";
  import { keepFocus } from "./touch/keyboard.ts";
  import { Selection } from "./touch/selection.svelte.ts";
  import type { Button, Corner, Player, Scene, Sound, Zone } from "./types.ts";
  import AnyZone from "./zones/AnyZone.svelte";
  import BoardZone from "./zones/BoardZone.svelte";
  import { keptDice, thrown } from "./zones/dice.ts";
  import Flow from "./zones/Flow.svelte";
  import HeldHand from "./zones/HeldHand.svelte";
  import MainSheet from "./zones/MainSheet.svelte";

  interface Props {
    game: string;
    scene: Scene;
    /** The number of moves made. Things move when it changes. */
    n: number;
    seat: number | null;
    players: Player[];
    scores?: number[];
    toAct?: number[];
    winners?: number[];
    /** A move whose taps to point out. */
    hint?: string | null;
    /** The only moves that may be made. */
    allowed?: string[] | null;
    corners?: Corner[] | null;
    disabled?: boolean;
    onmove?: (move: string, seat?: number) => void;
    onsound?: (kind: Sound) => void;
  }

  const {
    game,
    scene,
    n,
    seat,
    players,
    scores = [],
    toAct = [],
    winners = [],
    hint = null,
    allowed = null,
    corners = null,
    disabled = false,
    onmove = () => {},
    onsound = () => {},
  }: Props = $props();

  const keysId = $props.id();

  const PHONE_PX = 500;
  const CORNER_PX = 125;

  const outer = $state({ width: 0, height: 0 });
  let width = $state(0);
  let height = $state(0);
  /** Whose page the sheet shows, if it shows one at a time, and whose the player asked to see. */
  let page = $state<number>();
  let looked = $state.raw<{ n: number; seat: number }>();

  const told = afterWalks(
    () => n,
    () => ({ scene, scores, winners }),
  );
  const news = $derived(told());
  // From the outer size: the rim is sized in ems, so the inner one would chase its own tail.
  const em = $derived(emFor(outer.width, outer.height));
  const layout = $derived(arrange(scene, seat, { width, height, em }));
  const { shape, main, loose, hand } = $derived(layout);
  const drawersNear = $derived(shape === "upright" && layout.apart);
  /** Where the only score is the result, noughts say nothing. */
  const scoreless = $derived(main?.kind === "board" && !scores.some(Boolean));
  const room = $derived(`${width} ${height}`);
  const actions = $derived(
    (scene.actions ?? []).filter(({ move }) => allowed?.includes(move) ?? true),
  );
  const tumbling = $derived(thrown(scene));

  const seenUrgent = new Map<string, Button>();
  const urgent = $derived.by(() => {
    const buttons = [...(corners ?? []), scene].flatMap((offer) => offer.buttons ?? []);
    for (const button of buttons) if (button.urgent) seenUrgent.set(button.tap, button);
    return [...seenUrgent.values()];
  });

  /** A phone has no room for corners while one player's cards are on it. */
  const shared = $derived(
    urgent.length && !(hand && Math.min(outer.width, outer.height) < PHONE_PX) ? corners : null,
  );

  /** Corners go down the sides of a wide stage, if it is high enough for them. */
  const flanked = $derived(
    !!shared &&
      outer.width > 1.4 * outer.height &&
      outer.height > Math.ceil(shared.length / 2) * CORNER_PX,
  );

  /** A pile that a race key taps as well need not be touchable, and so can lie on its plate. */
  const leftToItsKey = (zone: Zone): Zone =>
    zone.kind === "pile" && seenUrgent.has(zone.tap ?? "") ? { ...zone, tap: undefined } : zone;

  const selection = new Selection({
    // On a shared device only a corner can tell whose hand it was.
    actions: () => (shared ? actions.filter(({ taps }) => !seenUrgent.has(taps[0])) : actions),
    hint: () => actions.find(({ move }) => move === hint),
    disabled: () => disabled,
    onmove: (move) => onmove(move),
    onsound: (kind) => onsound(kind),
  });

  // prettier-ignore
  setTable({
  get game() { return game; },
  get n() { return n; },
  get seat() { return seat; },
  get near() { return layout.near; },
  get players() { return players; },
  get plates() { return news.scene.plates; },
  get turn() { return toAct.length ? scene.turn ?? toAct : []; },
  get thrown() { return tumbling; },
  get disabled() { return disabled; },
  selection,
  onsound: (kind) => onsound(kind),
});

  /** There are so many keys that they need more room than the prompt does. */
  const keyed = $derived.by(() => {
    const offered = (scene.buttons ?? []).filter(
      ({ tap, urgent }) => urgent || selection.offers(tap),
    );
    return new Set(offered.map(({ tap, group }) => group?.key ?? tap)).size > 3;
  });
  const confirming = $derived(
    selection.begun && (scene.buttons ?? []).some(({ tap }) => selection.next.has(tap)),
  );

  const moment = $derived(`${n} ${seat} ${hint} ${actions.length}`);
  $effect.pre(() => {
    if (moment) untrack(() => selection.resume(seat, hint ? NOTHING : keptDice(scene)));
  });
  $effect(
    eachMove(
      () => n,
      () => null,
      () => tumbling && onsound("dice"),
    ),
  );

  function onkeydown(event: KeyboardEvent) {
    const busy = document.querySelector("dialog[open], :popover-open");
    if (event.key === "Escape" && !busy) selection.undo();
  }
</script>

<svelte:window {onkeydown} />

{#snippet drawers()}
  <Drawers zones={layout.folded} most={layout.drawers} />
{/snippet}

{#snippet place(at: number)}
  {const roomy = $derived(at === seat && layout.apart && !shared)}
  {const zones = $derived(scene.zones.filter((zone) => onPlate(zone, at) && zone !== hand))}
  <Seat
    seat={at}
    zones={roomy ? zones : zones.map(leftToItsKey)}
    score={scoreless ? undefined : news.scores[at]}
    won={news.winners.includes(at)}
    {roomy}
    page={page === undefined
      ? undefined
      : { open: page === at, turnTo: () => (looked = { n, seat: at }) }}
  />
{/snippet}

<section
  bind:offsetWidth={outer.width}
  bind:offsetHeight={outer.height}
  class={["stage", shape, { flanked }]}
  style:font-size="{em}px"
  aria-label={t("stage-table")}
  aria-describedby={keysId}
  data-n={n}
  {@attach keepFocus}
  {@attach nearMisses}
>
  <p class="visually-hidden" id={keysId}>{t("stage-keys")}</p>
  <Flights {scene} hurried={urgent.length > 0} />
  {#if shared}<Corners corners={shared} buttons={urgent} {onmove} far />{/if}
  <div
    class={["top", main?.kind, { crowded: layout.crowded, lopsided: layout.lopsided, keyed }]}
    style:--wide="{width}px"
    style:--high="{height}px"
    style:--aspect={main && "width" in main ? main.width / main.height : null}
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    <div class="rivals" {@attach shape !== "board" && steady(room)}>
      {#each layout.rivals as rival (rival)}{@render place(rival)}{/each}
    </div>
    <div class="notices" {@attach shape === "upright" && steady(room)}>
      {#each scene.notes ?? [] as note, i (i)}<p>{t(note)}</p>{/each}
      {#if !drawersNear}{@render drawers()}{/if}
    </div>
    {#each layout.sides as side, i (side)}<div class={i ? "right" : "left"}>
        {@render place(side)}
      </div>{/each}
    <div class="middle">
      {#if main?.kind === "sheet"}
        <MainSheet
          zone={main}
          {em}
          asked={looked?.n === n ? looked.seat : undefined}
          onpage={(seat) => (page = seat)}
        />
      {:else if main}
        <BoardZone zone={main} />
      {:else}
        <Flow zones={loose} largest={em * 8.5} />
      {/if}
    </div>
    {#if main && loose.length}<div class="beside">
        <Flow zones={loose} largest={em * 5.5} />
      </div>{/if}
    {#each layout.open as zone (zone.id)}<div class="open"><AnyZone {zone} /></div>{/each}
    {#if layout.apart}
      <div class="own" {@attach shape === "upright" && steady(room)}>
        {#key layout.near}{@render place(layout.near)}{/key}
        {#if drawersNear}{@render drawers()}{/if}
      </div>
    {/if}
    {#if hand}<div class="held-hand"><HeldHand zone={hand} /></div>{/if}
    <div class="controls">
      <Prompt prompt={scene.prompt} aside={shape === "upright" && !!hand && confirming} />
      <div class="keys">
        <Buttons buttons={(scene.buttons ?? []).filter((button) => !button.urgent)} />
        {#if urgent.length && !shared && seat !== null}
          <div class="race">
            <Race buttons={urgent} {actions} keys={KEYS[0]} hint={selection.hint} {onmove} />
          </div>
        {/if}
      </div>
    </div>
  </div>
  {#if shared}<Corners corners={shared} buttons={urgent} {onmove} />{/if}
</section>
