<!-- @component The wooden rim at the top of every page but the lobby. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../text/index.ts";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    /** Goes before the title in the browser's tab. */
    alert?: string;
    back?: string;
    children?: Snippet;
  }

  let { title, alert, back, children }: Props = $props();
  const LONG_TITLE = 22;
  const way = $derived(t(back ? "ui-back" : "ui-home"));
</script>

<svelte:head><title>{alert ? `● ${alert} · ` : ""}{title} · classicbox</title></svelte:head>

<header class="wood screen-only">
  <a class="button quiet" href={back ?? "/"} title={way} aria-label={way}>
    <Icon name={back ? "back" : "home"} />
  </a>
  <!-- Focus starts here, so that a screen reader says which page has opened. -->
  <h1
    class={{ long: title.length > LONG_TITLE }}
    tabindex="-1"
    {@attach (heading) => heading.focus({ preventScroll: true })}
  >
    {title}
  </h1>
  {@render children?.()}
</header>

<style>
  header {
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 0.1rem;
    padding: 0.1rem max(0.25rem, env(safe-area-inset-right)) 0.1rem
      max(0.25rem, env(safe-area-inset-left));
    box-shadow: var(--shadow);
    --focus: var(--gold);
  }

  h1 {
    flex: 1;
    max-block-size: 2.75rem;
    overflow: hidden;
    outline: none;
    font-size: clamp(1rem, 4vw, 1.2rem);
    line-height: 1.2;
  }

  @media (max-width: 30rem), (max-height: 30rem) {
    .long {
      font-size: 0.8rem;
      line-height: 1.12;
    }
  }
</style>
