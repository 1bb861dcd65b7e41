<!-- @component A moment of the lesson as a picture: its board, or else the whole table. -->
<script lang="ts">
  import type { Game, Lesson, LessonFrame } from "../api/games.ts";
  import { BoardView } from "../scene/index.ts";
  import Stage from "../scene/Stage.svelte";
  import type { Board } from "../scene/types.ts";
  import { voice } from "../text/index.ts";
  import { castOf } from "./cast.ts";

  let { game, lesson, frame }: { game: Game; lesson: Lesson; frame: LessonFrame } = $props();

  // Beside a real table, the labels in the picture name that table's players.
  const players = $derived(
    castOf(lesson).map((who, seat) => ({ ...who, name: voice.names[seat] ?? who.name })),
  );
  const board = $derived(frame.scene.zones.find((zone): zone is Board => "spots" in zone));
</script>

{#if board}
  <div class="board" style:aspect-ratio={board.width / board.height}>
    <BoardView game={game.id} {board} />
  </div>
{:else}
  <div class="table">
    <Stage
      game={game.id}
      scene={{ ...frame.scene, actions: [], buttons: [], prompt: undefined }}
      n={frame.n}
      seat={lesson.seat}
      {players}
      scores={frame.scores}
      toAct={[]}
      winners={[]}
      disabled
      onmove={() => {}}
    />
  </div>
{/if}

<style>
  div {
    position: relative;
    max-width: 100%;
    text-align: left;
  }

  .board {
    width: 22rem;
  }

  .table {
    width: 30rem;
    height: 28rem;
  }
</style>
