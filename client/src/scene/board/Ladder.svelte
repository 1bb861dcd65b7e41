<script lang="ts">
  import type { Point } from "../types.ts";
  import { distance } from "./geometry.ts";

  const { foot, top, size }: { foot: Point; top: Point; size: number } = $props();

  const length = $derived((distance(foot, top) / size) * 100);
  const angle = $derived((Math.atan2(top.y - foot.y, top.x - foot.x) * 180) / Math.PI);
  const count = $derived(Math.max(2, Math.round(length / 32)));
  const rungs = $derived(
    Array.from({ length: count }, (_, i) => `M${((i + 0.5) * length) / count} -15v30`).join(""),
  );
  const rails = $derived(`M-4-16H${length + 4}M-4 16H${length + 4}`);
</script>

<g
  transform="translate({foot.x} {foot.y}) rotate({angle}) scale({size / 100})"
  stroke-linecap="round"
>
  <path
    d={rungs + rails}
    transform="translate(-3 4)"
    stroke="#000"
    stroke-width="9"
    opacity="0.18"
  />
  <path d={rungs} stroke="#5b3a21" stroke-width="9" />
  <path d={rungs} stroke="#ecc382" stroke-width="5" />
  <path d={rails} stroke="#5b3a21" stroke-width="10" />
  <path d={rails} stroke="#d49a4e" stroke-width="6" />
</g>
