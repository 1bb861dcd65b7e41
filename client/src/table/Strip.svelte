<!-- @component Beside or below the table: the log, the coach, and things to say. -->
<script lang="ts">
  import { box } from "../api/games.ts";
  import type { Hint } from "../api/tables.ts";
  import { sentences, t } from "../text/index.ts";
  import CoachSays from "../ui/CoachSays.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon, { type IconName } from "../ui/Icon.svelte";
  import TileArt from "../ui/TileArt.svelte";
  import Log from "./Log.svelte";
  import type { Sitting } from "./sitting.svelte.ts";

  interface Props {
    sitting: Sitting;
    hint?: Hint;
    onhint: () => Promise<void>;
    onresult: () => void;
  }

  let { sitting, hint, onhint, onresult }: Props = $props();
  let open = $state<"log" | "odds" | "reactions" | null>(null);
  let thinking = $state(false);

  /** These come seldom, so they keep their words however little room there is. */
  const WORDED: IconName[] = ["trophy", "half"];

  const { sight, game } = $derived(sitting);
  const mayClaim = $derived(sight.can.includes("claim_draw"));
  const entries = $derived(
    sight.connection.log.filter(({ revision }) => revision <= sight.revision),
  );
  const seated = $derived(sight.seat !== null);

  async function askForHint() {
    if (thinking) return;
    thinking = true;
    await onhint();
    thinking = false;
  }

  function react(reaction: string) {
    open = null;
    sitting.act({ type: "react", reaction });
  }
</script>

{#snippet tool(icon: IconName, key: string, onclick: () => void, disabled = false)}
  <button
    class={["button", { primary: WORDED.includes(icon) }]}
    title={t(key)}
    {disabled}
    {onclick}
  >
    <Icon name={icon} /><span class="word">{t(key)}</span>
  </button>
{/snippet}

<div class={["parts", { hinted: hint }]}>
  <div class="cover"><TileArt {game} /></div>
  <div class="whole"><Log {entries} seats={sight.seats} /></div>
  <button
    class="latest"
    title={t("play-log")}
    aria-haspopup="dialog"
    onclick={() => (open = "log")}
  >
    <Icon name="log" />
    {#each entries.slice(-2) as { revision, events } (revision)}
      <span>{sentences(events)}</span>
    {:else}
      <span>{t("play-log-empty")}</span>
    {/each}
  </button>

  <div class="advice" role="status">
    {#if hint}
      <CoachSays><p>{t(hint.reason)}</p></CoachSays>
    {/if}
  </div>

  <div class="tools">
    {#if sight.over}
      {@render tool("trophy", "result-title", onresult)}
    {:else if seated}
      {#if mayClaim}
        {@render tool("half", "menu-claim-draw", () => sitting.act({ type: "claim_draw" }))}
      {/if}
      {#if hint?.odds.length}
        {@render tool("dice", "play-odds", () => (open = "odds"))}
      {:else if sight.coach && !game.luck_only}
        {@render tool("hint", "play-hint", askForHint, !sight.can.includes("hint"))}
      {/if}
      {#if sitting.curtained}
        {@render tool("eye", "curtain-draw", () => (sitting.holder = null))}
      {/if}
    {/if}
    {#if seated && sitting.mine.length === 1 && !hint && !mayClaim}
      {@render tool("smile", "play-react", () => (open = "reactions"))}
    {/if}
  </div>
</div>

{#if open === "log"}
  <Dialog title={t("play-log")} onclose={() => (open = null)}>
    <div class="tall"><Log {entries} seats={sight.seats} /></div>
  </Dialog>
{:else if open === "odds" && hint}
  <Dialog title={t("play-odds")} onclose={() => (open = null)}>
    {#each hint.odds as odds}<p>{t(odds)}</p>{/each}
  </Dialog>
{:else if open === "reactions"}
  <Dialog title={t("play-react")} onclose={() => (open = null)}>
    <div class="reactions">
      {#each box.reactions as reaction (reaction)}
        <button class="button" onclick={() => react(reaction)}>{t(`reaction-${reaction}`)}</button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .parts {
    display: grid;
    grid-template: "log tools" auto / minmax(0, 1fr) auto;
    column-gap: 0.4rem;
    padding: 0.3rem 0.5rem;
    font-size: 0.9rem;
  }

  .cover {
    display: none;
    margin: 0.3rem 0 0.5rem;
    overflow: hidden;
    border: 0.25rem solid var(--wood-light);
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }

  .whole {
    display: none;
    grid-area: log;
  }

  .latest {
    display: flex;
    flex-direction: column;
    justify-content: end;
    grid-area: log;
    height: 3.6em;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: none;
    color: var(--ink-soft);
    line-height: 1.2;
    text-align: left;
    cursor: pointer;
  }

  .latest > :global(svg) {
    display: none;
  }

  .latest span:first-of-type {
    margin-top: auto;
  }

  .latest span:last-child {
    margin-bottom: auto;
    color: var(--ink);
    font-weight: 600;
  }

  /* On a phone the coach takes the log's place, so that the table keeps its room. */
  .advice {
    grid-area: log;
    align-self: center;
    font-weight: 600;
    pointer-events: none;
  }

  .hinted .latest {
    visibility: hidden;
  }

  .tools {
    display: flex;
    grid-area: tools;
    align-items: center;
    gap: 0.35rem;
  }

  .tools button {
    position: relative;
    max-width: 9.5em;
    padding-inline: 0.6em;
  }

  .tall {
    display: grid;
    max-height: 65dvh;
  }

  .reactions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }

  .reactions button {
    padding-inline: 0.3em;
  }

  @container strip (width < 12rem) or (19rem < width < 34rem) {
    .tools .button:not(.primary) .word {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }

  @container strip (width <= 19rem) {
    .parts {
      grid-template: "log" minmax(0, 1fr) "advice" auto "tools" auto / minmax(0, 1fr);
      padding: 0.4rem 6%;
    }

    .whole {
      display: grid;
      grid-template-rows: minmax(0, 1fr);
    }

    .latest {
      display: none;
    }

    .advice {
      grid-area: advice;
    }

    .tools {
      flex-wrap: wrap;
      padding-top: 0.4rem;
    }

    .tools button {
      flex: auto;
      flex-wrap: wrap;
      gap: 0 0.5em;
      max-width: 100%;
    }
  }

  @container strip (9rem < width <= 19rem) {
    @media (min-height: 38rem) {
      .parts {
        grid-template: "cover" auto "log" minmax(0, 1fr) "advice" auto "tools" auto / minmax(0, 1fr);
      }

      .cover {
        display: block;
        grid-area: cover;
      }
    }
  }

  /* A rail has room for buttons alone, so the coach leans over the table. */
  @container strip (width < 5rem) {
    .parts {
      padding-inline: 0.15rem;
    }

    .whole {
      display: none;
    }

    .latest,
    .hinted .latest {
      position: relative;
      display: grid;
      place-content: center;
      height: var(--touch);
      visibility: visible;
    }

    .latest > :global(svg) {
      display: block;
    }

    .latest span,
    .tools .word {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }

    .advice {
      position: absolute;
      inset: 0.2rem calc(100% + 0.4rem) auto auto;
      grid-area: auto;
      align-self: start;
      width: 60vw;
    }
  }
</style>
