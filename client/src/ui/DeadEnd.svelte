<script lang="ts">
  import { explain, has, t } from "../text/index.ts";
  import Icon from "./Icon.svelte";

  let { error }: { error: unknown } = $props();

  // The messages themselves come from the box, which may be what has failed.
  const worded = $derived(has("ui-home"));
</script>

<svelte:head><title>classicbox</title></svelte:head>

<main class="panel stack">
  <h1>{worded ? explain(error) : "The box does not answer."}</h1>
  <div class="row centred">
    {#if worded}<a class="button primary" href="/"><Icon name="home" />{t("ui-home")}</a>{/if}
    <button class="button" onclick={() => location.reload()}>
      {worded ? t("ui-try-again") : "Try again"}
    </button>
  </div>
</main>

<style>
  main {
    width: min(28rem, 100vw - 2rem);
    margin: 25vh auto 0;
    padding: 1.5rem;
    text-align: center;
  }

  h1 {
    font-size: 1.4rem;
  }
</style>
