<script lang="ts">
  const COLOURS = ["red", "blue", "green", "yellow", "purple", "orange"];
</script>

<div aria-hidden="true">
  {#each { length: 60 }, i}
    <i
      style:left="{Math.random() * 100}%"
      style:background="var(--{COLOURS[i % COLOURS.length]})"
      style:animation-delay="{Math.random() * 1.2}s"
      style:animation-duration="{2 + Math.random() * 1.5}s"
      style:--drift="{Math.random() * 30 - 15}vw"
    ></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 20;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -1.5rem;
    width: 0.55rem;
    height: 0.9rem;
    border-radius: 0.15rem;
    animation: flutter ease-in;
  }

  @keyframes flutter {
    to {
      transform: translate(var(--drift), 110vh) rotate3d(1, 0.4, 0.7, 1000deg);
    }
  }
</style>
