<!-- @component A page that must wait for something, and says so if that never comes. -->
<script lang="ts" generics="Value">
  import { type Snippet, untrack } from "svelte";
  import DeadEnd from "./DeadEnd.svelte";

  let { load, children }: { load: () => Promise<Value>; children: Snippet<[Value]> } = $props();

  const coming = untrack(() => load());
</script>

{#await coming}
  <div class="waiting" aria-hidden="true"></div>
{:then value}
  {@render children(value)}
{:catch error}
  <DeadEnd {error} />
{/await}

<style>
  .waiting {
    position: fixed;
    inset: 0;
    width: 2.5rem;
    height: 2.5rem;
    margin: auto;
    border-radius: 0.6rem;
    background: radial-gradient(circle, var(--card) 0.25rem, var(--accent) 0.3rem);
    opacity: 0;
    animation: tumble 1s 0.4s infinite;
  }

  @keyframes tumble {
    from {
      opacity: 1;
    }
    to {
      opacity: 1;
      rotate: 180deg;
    }
  }
</style>
