<script lang="ts">
  import TableOptions from "../../setup/TableOptions.svelte";
  import { t } from "../../text/index.ts";
  import Icon from "../../ui/Icon.svelte";
  import SeatList from "../SeatList.svelte";
  import type { Sitting } from "../sitting.svelte.ts";

  let { sitting, onclose }: { sitting: Sitting; onclose: () => void } = $props();

  const { paused, started } = $derived(sitting.sight);

  function togglePause() {
    sitting.act({ type: "settings", paused: !paused });
    onclose();
  }
</script>

{#if started}
  <button class="button" onclick={togglePause}>
    <Icon name={paused ? "play" : "pause"} />{t(paused ? "host-resume" : "host-pause")}
  </button>
{/if}
<SeatList {sitting} />
<TableOptions
  game={sitting.game}
  table={sitting.sight}
  onchange={(fields) => sitting.act({ type: "settings", ...fields })}
/>
