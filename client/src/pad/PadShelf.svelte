<script lang="ts">
  import { box } from "../api/games.ts";
  import TileArt from "../ui/TileArt.svelte";
  import { inMyLanguage, t } from "../text/index.ts";
  import Icon from "../ui/Icon.svelte";
  import TopBar from "../ui/TopBar.svelte";
  import { keptPad } from "./kept.ts";

  const games = $derived(
    box.games
      .filter((game) => game.pad)
      .sort(
        (a, b) =>
          +!keptPad(a) - +!keptPad(b) || inMyLanguage(a.names).localeCompare(inMyLanguage(b.names)),
      ),
  );
</script>

<TopBar title={t("pad-title")} />

<main class="stack">
  <p>{t("pad-intro")}</p>
  <div><a class="button" href="/pad/cup"><Icon name="dice" />{t("pad-cup")}</a></div>
  <ul class="plain-list">
    {#each games as game (game.id)}
      {const people = $derived(keptPad(game)?.people)}
      <li>
        <a class="button" href="/pad/{game.id}">
          <span class="art"><TileArt {game} /></span>
          <span>
            {inMyLanguage(game.names)}
            {#if people}
              <span class="aside">{people.map(({ name }) => name).join(", ")}</span>
            {/if}
          </span>
        </a>
      </li>
    {/each}
  </ul>
</main>

<style>
  main {
    max-width: 60rem;
    margin: auto;
    padding: 1rem 0.8rem 2rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: 0.6rem;
  }

  li a {
    justify-content: start;
    gap: 0.8rem;
    width: 100%;
    height: 100%;
    padding: 0.4rem;
    font-size: 1.1rem;
  }

  .art {
    flex: none;
    width: 4.8rem;
    overflow: hidden;
    border-radius: 0.45rem;
  }

  .aside {
    display: block;
    overflow-wrap: anywhere;
  }
</style>
