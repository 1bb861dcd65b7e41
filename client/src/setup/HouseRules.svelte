<script lang="ts">
  import type { Game, Rules } from "../api/games.ts";
  import { fullRules } from "../device/family.ts";
  import { t } from "../text/index.ts";
  import Fold from "../ui/Fold.svelte";
  import OptionEditor from "./OptionEditor.svelte";

  let { game, rules, onchange }: { game: Game; rules: Rules; onchange: (rules: Rules) => void } =
    $props();

  const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  const presets = $derived([
    { label: t("setup-box-rules"), rules: fullRules(game) },
    ...Object.entries(game.presets).map(([name, chosen]) => ({
      label: t(`preset-${name}`),
      rules: fullRules(game, chosen),
    })),
  ]);
  const changed = $derived(
    game.options.filter((option) => !same(option.default, rules[option.name])),
  );
</script>

<div class="row">
  {#each presets as preset}
    <button
      type="button"
      class="chip"
      aria-pressed={same(preset.rules, rules)}
      onclick={() => onchange(preset.rules)}
    >
      {preset.label}
    </button>
  {/each}
</div>
<Fold label={t("setup-change-rules", { count: changed.length })}>
  {#each game.options as option (option.name)}
    <OptionEditor
      {game}
      {option}
      {rules}
      onchange={(value) => onchange({ ...rules, [option.name]: value })}
    />
  {/each}
</Fold>
