<!-- @component One choice among a few. -->
<script lang="ts" generics="Value">
  import Icon, { type IconName } from "./Icon.svelte";

  interface Props {
    label: string;
    help?: string;
    hideLabel?: boolean;
    choices: { value: Value; label: string; icon?: IconName }[];
    value: Value;
  }

  let { label, help, hideLabel = false, choices, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ "visually-hidden": hideLabel }}>{label}</legend>
  {#if help}<p class="aside">{help}</p>{/if}
  <div class="row">
    {#each choices as choice (choice.value)}
      <label class="chip">
        <input
          type="radio"
          {name}
          checked={choice.value === value}
          onchange={() => (value = choice.value)}
        />
        {#if choice.icon}<Icon name={choice.icon} />{/if}
        {choice.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  @media (max-width: 25rem) {
    .row {
      gap: 0.3rem;
    }

    .chip {
      padding-inline: 0.65em;
    }
  }
</style>
