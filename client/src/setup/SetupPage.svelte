<script lang="ts">
  import { address } from "../address.svelte.ts";
  import { lookAtTable } from "../api/tables.ts";
  import { openGame } from "../text/loading.ts";
  import Loaded from "../ui/Loaded.svelte";
  import SetupForm from "./SetupForm.svelte";

  let { id }: { id: string } = $props();

  const lastTable = address.url.searchParams.get("after");
</script>

<Loaded
  load={() =>
    Promise.all([openGame(id), lastTable ? lookAtTable(encodeURIComponent(lastTable)) : null])}
>
  {#snippet children([game, after])}<SetupForm {game} {after} />{/snippet}
</Loaded>
