<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<details>
  <summary><Icon name="next" />{label}</summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: var(--touch);
    font-weight: 600;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary :global(svg) {
    transition: rotate 120ms;
  }

  [open] > summary :global(svg) {
    rotate: 90deg;
  }

  .stack {
    gap: 1.1rem;
    padding-block: 0.3rem;
  }
</style>
