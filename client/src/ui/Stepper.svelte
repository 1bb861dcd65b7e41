<script lang="ts">
  import { t } from "../text/index.ts";
  import IconButton from "./IconButton.svelte";

  interface Props {
    label: string;
    low: number;
    high: number;
    value: number;
  }

  let { label, low, high, value = $bindable() }: Props = $props();

  function typed(field: HTMLInputElement) {
    value = field.valueAsNumber = Math.min(high, Math.max(low, Math.round(+field.value)));
  }
</script>

<IconButton
  raised
  icon="minus"
  label={t("setup-less")}
  disabled={value <= low}
  onclick={() => value--}
/>
<input
  class="field"
  type="number"
  min={low}
  max={high}
  aria-label={label}
  {value}
  onchange={({ currentTarget }) => typed(currentTarget)}
/>
<IconButton
  raised
  icon="plus"
  label={t("setup-more")}
  disabled={value >= high}
  onclick={() => value++}
/>

<style>
  input {
    width: 5.5rem;
    text-align: center;
  }
</style>
