<!-- @component Holds a sitting open for as long as it is in the page. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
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
  let awake: Promise<WakeLockSentinel | void> | undefined;

  function onVisible() {
    if (document.hidden) return;
    sitting.wake();
    // Nobody touches a shared screen, so it would go dark. Not every browser lets a page prevent it.
    if (!ticket.seats.length) awake = navigator.wakeLock?.request().catch(() => {});
  }

  onMount(() => {
    onVisible();
    return () => {
      sitting.leave();
      awake?.then((lock) => lock?.release());
    };
  });
</script>

<svelte:window ononline={() => sitting.wake()} onoffline={() => sitting.doubt()} />
<svelte:document onvisibilitychange={onVisible} />

{#if sitting.moment.sights.length}
  <Table {sitting} />
{:else if sitting.lost}
  <p class="row centred" role="status">{t("play-reconnecting")}</p>
{/if}
