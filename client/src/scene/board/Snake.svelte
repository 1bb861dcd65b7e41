<script lang="ts">
  import type { Point } from "../types.ts";
  import { distance, line, spine } from "./geometry.ts";

  interface Props {
    tail: Point;
    head: Point;
    size: number;
    /** Picks its colours. */
    number: number;
  }

  const { tail, head, size, number }: Props = $props();

  const SKINS = [
    ["#4fa845", "#e4f28a"],
    ["#e0573f", "#ffd98a"],
    ["#8d5cc4", "#f3cdf7"],
    ["#2f9db3", "#d3f5ef"],
    ["#e5689c", "#ffe6ef"],
  ];
  const [skin, spots] = $derived(SKINS[number % SKINS.length]);
  const back = $derived(spine(tail, head, size));
  const neck = $derived(back[back.length - 3]);
  const facing = $derived((Math.atan2(head.y - neck.y, head.x - neck.x) * 180) / Math.PI);

  const flank = (side: number) =>
    back.map(({ x, y }, i) => {
      const [a, b] = [back[i - 1] ?? back[i], back[i + 1] ?? back[i]];
      const girth = size * 0.115 * Math.min(1, Math.sqrt((i + 0.1) / 12));
      const out = (side * girth) / distance(a, b);
      return { x: x + (b.y - a.y) * out, y: y - (b.x - a.x) * out };
    });
  const body = $derived(line([...flank(1), ...flank(-1).reverse()]));
</script>

<path d={body} transform="translate({size * 0.03} {size * 0.05})" opacity="0.2" />
<path d={body} fill={skin} stroke="#3a2716" stroke-width={size * 0.022} />
<path
  d={line(back.slice(4))}
  fill="none"
  stroke={spots}
  stroke-width={size * 0.085}
  stroke-dasharray="{size * 0.03} {size * 0.19}"
  stroke-linecap="round"
/>
<g
  transform="translate({head.x} {head.y}) rotate({facing}) scale({size / 100})"
  stroke="#3a2716"
  stroke-width="2.2"
>
  <path
    d="M22 0h14l7-6m-7 6l7 6"
    fill="none"
    stroke="#cf3a30"
    stroke-width="3.5"
    stroke-linecap="round"
  />
  <path d="M-18-11q10-12 26-8q18 5 18 19t-18 19q-16 4-26-8q-4-11 0-22" fill={skin} />
  {#each [-10, 10] as cy (cy)}
    <circle cx="4" {cy} r="7.5" fill="#fff" />
    <circle cx="6" {cy} r="2.6" fill="#3a2716" />
  {/each}
</g>
