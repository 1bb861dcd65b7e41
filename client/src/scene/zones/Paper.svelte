<!-- What a sheet is written on. It scrolls when it must, by keyboard too. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    /** When it grows, the last line is brought into view. */
    lines?: number;
    children: Snippet;
  }

  const { label, lines, children }: Props = $props();

  function showLast(paper: HTMLElement) {
    if (lines) requestAnimationFrame(() => (paper.scrollTop = paper.scrollHeight));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="paper" role="group" aria-label={label} tabindex="0" {@attach showLast}>
  {@render children()}
</div>

<style>
  div {
    width: 100%;
    max-height: 100%;
    overflow: hidden auto;
    border: 0.25em solid var(--paper-raised);
    border-radius: 0.6em;
    background: var(--paper-raised);
    box-shadow: 0 0.2em 0.7em rgb(0 0 0 / 0.35);
    color: var(--ink);
    scrollbar-width: thin;
  }
</style>
