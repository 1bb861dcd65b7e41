<!-- What a player says or mimes, beside their plate. -->
<script lang="ts">
  const { words }: { words: string } = $props();
</script>

{#key words}<span class="bubble">{words}</span>{/key}

<style>
  .bubble {
    position: absolute;
    z-index: 6;
    inset: var(--bubble-place, calc(100% + 0.3em) auto auto 50%);
    width: max-content;
    max-width: max(100%, 7em);
    padding: 0.4em 0.7em;
    translate: -50%;
    border-radius: 0.9em;
    background: var(--card);
    box-shadow: var(--shadow-high);
    color: var(--card-black);
    font-weight: 700;
    text-align: center;
    pointer-events: none;
    animation: pop 0.18s;
  }
  @keyframes pop {
    from {
      scale: 0.4;
    }
  }
</style>
