<!-- @component Steps through a game with every card face up. -->
<script lang="ts">
  import type { Game } from "../api/games.ts";
  import type { TurningPoint } from "../api/records.ts";
  import type { Update } from "../api/tables.ts";
  import { playSound } from "../device/sounds.ts";
  import Stage from "../scene/Stage.svelte";
  import { playerAt, verdict } from "../table/players.ts";
  import { inMyLanguage, sentences, t, voice } from "../text/index.ts";
  import Icon from "../ui/Icon.svelte";
  import TableFrame from "../ui/TableFrame.svelte";
  import TopBar from "../ui/TopBar.svelte";
  import DownloadLink from "./DownloadLink.svelte";
  import PlayOn from "./PlayOn.svelte";
  import type { Reel } from "./reel.svelte.ts";
  import Review from "./Review.svelte";
  import Winder from "./Winder.svelte";

  interface Props {
    reel: Reel;
    game: Game;
    seat: number;
    /** Where the game was played, unless it comes from a file. */
    table?: Update;
  }

  let { reel, game, seat, table }: Props = $props();
  let playingOn = $state(false);
  let points = $state.raw<TurningPoint[]>();

  const { frame, about } = $derived(reel);
  const atEnd = $derived(frame.n === about.total && about.reason !== null);
  const point = $derived(points?.find(({ n }) => n === frame.n));
  const players = $derived(
    table?.seats.map(playerAt) ??
      Array.from({ length: about.players }, (_, seat) => ({
        name: about.names?.[seat] ?? t("replay-player", { number: seat + 1 }),
        avatar: seat,
      })),
  );

  $effect.pre(() => {
    voice.names = players.map(({ name }) => name);
  });
</script>

<TableFrame>
  {#snippet rim()}
    <TopBar title={inMyLanguage(game.names)} back={table && `/t/${table.code}`}>
      {#if table}<DownloadLink {table} />{/if}
    </TopBar>
  {/snippet}

  {#snippet top()}
    <Stage
      game={game.id}
      scene={{ ...frame.scene, prompt: undefined }}
      n={frame.n}
      {seat}
      {players}
      scores={frame.scores}
      toAct={[]}
      winners={atEnd ? about.winners : []}
      hint={point?.better ?? null}
      disabled
      onmove={() => {}}
      onsound={playSound}
    />
  {/snippet}

  {#snippet strip()}
    <div class="commentary stack">
      <Winder {reel} />
      <p class="events" aria-live="polite">
        {sentences(frame.events)}
        {#if atEnd && about.reason}<b>{verdict(about.winners)} {t(about.reason)}</b>{/if}
      </p>
      {#if table?.coach && !game.luck_only}<Review
          code={table.code}
          {seat}
          {reel}
          bind:points
        />{/if}
      <button class="button" disabled={atEnd} onclick={() => (playingOn = true)}>
        <Icon name="play" />{t("replay-play-on")}
      </button>
    </div>
  {/snippet}
</TableFrame>

{#if playingOn}<PlayOn {game} {reel} {seat} onclose={() => (playingOn = false)} />{/if}

<style>
  .commentary {
    gap: 0.45rem;
    padding: 0.5rem 0.6rem 0.7rem;
    overflow-y: auto;
  }

  .events {
    min-height: 2.5em;
    font-size: 0.9rem;
    line-height: 1.25;
  }
</style>
