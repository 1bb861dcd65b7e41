<script lang="ts">
  import type { Game } from "../api/games.ts";
  import { PACES, type TableSettings } from "../api/tables.ts";
  import { t } from "../text/index.ts";
  import Chips from "../ui/Chips.svelte";
  import Switch from "../ui/Switch.svelte";

  interface Props {
    game: Game;
    table: TableSettings;
    onchange: (fields: Partial<TableSettings>) => void;
  }

  let { game, table, onchange }: Props = $props();

  const TIMERS = [null, 15, 45, 120];
</script>

<Chips
  label={t("setup-pace")}
  help={t(game.live ? "setup-pace.live" : "setup-pace.help")}
  choices={PACES.map((value) => ({ value, label: t(`setup-pace-${value}`) }))}
  bind:value={() => table.pace, (pace) => onchange({ pace })}
/>
<Chips
  label={t("setup-timer")}
  help={t("setup-timer.help")}
  choices={TIMERS.map((value) => ({
    value,
    label: t("setup-timer-seconds", { seconds: value ?? 0 }),
  }))}
  bind:value={() => table.timer, (timer) => onchange({ timer })}
/>
{#if !game.luck_only}
  <Switch
    label={t("setup-coach")}
    help={t("setup-coach.help")}
    bind:on={() => table.coach, (coach) => onchange({ coach })}
  />
{/if}
