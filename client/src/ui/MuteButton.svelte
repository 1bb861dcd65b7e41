<script lang="ts">
  import { settings } from "../device/settings.ts";
  import { t } from "../text/index.ts";
  import IconButton from "./IconButton.svelte";

  const { sound } = $derived(settings.now);
</script>

<IconButton
  icon={sound ? "sound" : "mute"}
  label={t(sound ? "settings-mute" : "settings-unmute")}
  onclick={() => settings.change({ sound: !sound })}
/>
