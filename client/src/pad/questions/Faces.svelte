<!-- @component Dice, entered one face at a time. The last one sends the answer. -->
<script lang="ts">
  import { untrack } from "svelte";
  import DieFace from "../../scene/art/DieFace.svelte";
  import { t } from "../../text/index.ts";
  import Keypad from "./Keypad.svelte";

  interface Props {
    count: number;
    was: number[];
    onanswer: (faces: number[]) => void;
  }

  let { count, was, onanswer }: Props = $props();
  let faces = $state.raw(untrack(() => was.slice(0, count)));
</script>

<Keypad
  keys={[1, 2, 3, 4, 5, 6]}
  across={6}
  {count}
  name={(face) => t("stage-die", { face })}
  bind:entered={faces}
  onanswer={() => onanswer(faces)}
>
  {#snippet children(face)}<DieFace {face} />{/snippet}
</Keypad>
