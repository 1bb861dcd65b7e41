<script lang="ts">
  import { lessonOf } from "../api/games.ts";
  import { openGame } from "../text/loading.ts";
  import Loaded from "../ui/Loaded.svelte";
  import GuidedGame from "./GuidedGame.svelte";

  let { id }: { id: string } = $props();
</script>

<Loaded load={() => openGame(id).then(async (game) => ({ game, lesson: await lessonOf(game) }))}>
  {#snippet children({ game, lesson })}<GuidedGame {game} {lesson} />{/snippet}
</Loaded>
