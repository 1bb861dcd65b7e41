<script lang="ts">
  import Avatar from "../scene/art/Avatar.svelte";
  import type { Player } from "../scene/types.ts";

  let { avatar, bot, rem = 2.5 }: Pick<Player, "avatar" | "bot"> & { rem?: number } = $props();
</script>

<span style:width="{rem}rem"><Avatar {avatar} {bot} /></span>

<style>
  span {
    display: block;
    flex: none;
  }
</style>
