<!-- @component The owl who gives hints and lessons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Portrait from "./Portrait.svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div class="coach">
  <div class="owl"><Portrait avatar="owl" /></div>
  <div class="words">{@render children()}</div>
</div>

<style>
  .coach {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.4rem;
  }

  .words {
    display: grid;
    flex: 1 1 8rem;
    gap: 0.3rem;
    padding: 0.5rem 0.7rem;
    border: 2px solid var(--gold);
    border-radius: 0.2rem var(--radius) var(--radius);
    background: var(--paper-raised);
    line-height: 1.3;
  }

  .words :global(p) {
    margin: 0;
  }

  @container strip (width < 10rem) {
    .owl {
      display: none;
    }
    .words {
      padding: 0.3rem;
      font-size: 0.82rem;
      hyphens: auto;
      overflow-wrap: anywhere;
    }
  }

  @container strip (5rem < width < 10rem) {
    .words {
      padding-inline: 0.1rem;
      border-inline: 0;
      border-radius: 0.3rem;
    }
  }
</style>
