<script lang="ts">
  import { portrait } from "./animals.ts";
  import type { Player } from "../types.ts";

  const { avatar = null, bot = null }: Pick<Player, "avatar" | "bot"> = $props();
</script>

<img src={portrait(avatar, bot)} alt="" draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
  }
</style>
