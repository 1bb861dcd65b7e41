<!-- @component Holds a sitting open for as long as it is in the page. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Game } from "../api/games.ts";
  import type { Ticket } from "../device/tickets.ts";
  import { t } from "../text/index.ts";
  import type { Listener } from "./connection.svelte.ts";
  import { Sitting } from "./sitting.svelte.ts";
  import Table from "./Table.svelte";

  interface Props {
    code: string;
    game: Game;
    ticket: Ticket;
    dismissed: Listener["dismissed"];
  }

  let { code, game, ticket, dismissed }: Props = $props();

  const sitting = untrack(() => new Sitting(code, game, ticket, dismissed));
  onDestroy(() => sitting.leave());
</script>

<svelte:window ononline={() => sitting.wake()} />
<svelte:document onvisibilitychange={() => document.hidden || sitting.wake()} />

{#if sitting.moment.sights.length}
  <Table {sitting} />
{:else if sitting.lost}
  <p class="row centred" role="status">{t("play-reconnecting")}</p>
{/if}
