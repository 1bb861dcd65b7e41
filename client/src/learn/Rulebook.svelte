<!-- @component A game's rules as they stand with these house rules. -->
<script lang="ts">
  import { type Game, lessonOf, type Rules, rulesPage } from "../api/games.ts";
  import { explain, t, voice } from "../text/index.ts";
  import Icon from "../ui/Icon.svelte";
  import { castOf } from "./cast.ts";
  import Picture from "./Picture.svelte";

  let { game, rules }: { game: Game; rules: Rules } = $props();

  // Each update brings the same rules as a new object, which must not reload the page.
  const settled = $derived(JSON.stringify(rules));

  async function load(rules: string, language: string) {
    const page = await rulesPage(game, JSON.parse(rules), language);
    const staged = page.blocks.some((block) => block.kind === "picture" && block.of === "lesson");
    const lesson = staged ? await lessonOf(game) : null;
    if (lesson && !voice.names.length) voice.names = castOf(lesson).map(({ name }) => name);
    return { ...page, lesson };
  }
</script>

{#await load(settled, voice.language) then { language, blocks, lesson }}
  <article lang={language}>
    {#each blocks as block}
      {#if block.kind === "picture"}
        <Picture {game} picture={block} {lesson} />
      {:else if block.kind === "ruling"}
        <div class="ruling" role="note">
          <span class="badge"><Icon name="star" />{t("learn-ruling")}</span>
          {@html block.html}
        </div>
      {:else}
        {@html block.html}
      {/if}
    {/each}
    {#if blocks.some(({ kind }) => kind === "ruling")}<p class="aside">
        {t("learn-ruling.help")}
      </p>{/if}
  </article>
  <div class="row screen-only">
    <button class="button" onclick={() => print()}><Icon name="print" />{t("learn-print")}</button>
  </div>
{:catch error}
  <p class="trouble">{explain(error)}</p>
{/await}

<style>
  article {
    font-size: 1.08rem;
    line-height: 1.5;
  }

  article :global {
    h2 {
      margin: 1.4em 0 0.3em;
      color: var(--accent-text);
      font-size: 1.35rem;
      break-after: avoid;
    }

    > :first-child {
      margin-top: 0;
    }

    p,
    ul,
    ol {
      margin-block: 0.6em;
    }

    ul,
    ol {
      padding-left: 1.4em;
    }

    table {
      border-collapse: collapse;
    }

    th,
    td {
      padding: 0.25em 0.6em;
      border-bottom: 1px solid var(--line);
      text-align: left;
    }
  }

  .ruling {
    margin: 1rem 0;
    padding: 0.7rem 0.9rem 0.2rem;
    border: 1px solid var(--gold-dark);
    border-radius: var(--radius);
    background: var(--paper-raised);
    break-inside: avoid;
  }

  .badge {
    display: inline-flex;
    gap: 0.3em;
    padding: 0.15em 0.7em 0.1em 0.5em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 0.8rem;
    font-weight: 700;
  }

  @media print {
    article {
      font-size: 11pt;
    }
  }
</style>
