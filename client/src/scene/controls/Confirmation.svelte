<!-- Names the small thing that a finger has aimed at, on a key that is easy to hit. -->
<script lang="ts">
  import { t } from "../../text/index.ts";
  import Icon from "../../ui/Icon.svelte";
  import { table } from "../table.ts";

  const { selection } = table();
</script>

{#if selection.aim}
  {const { tap, key, label } = $derived(selection.aim)}
  <button type="button" class="key" data-confirm onclick={() => selection.tap(tap, key)}>
    <Icon name="tick" />
    <span><b>{label}</b><small>{t("stage-confirm")}</small></span>
  </button>
{/if}

<style>
  button.key[data-confirm] {
    position: absolute;
    z-index: 4;
    top: 50%;
    left: 50%;
    width: max-content;
    padding: 0.2em 0.5em;
    translate: -50% -50%;
    background: var(--gold);
    font-size: 1em;
    cursor: pointer;
  }
  b,
  small {
    display: block;
  }
  b::first-letter {
    text-transform: uppercase;
  }
  small {
    font-size: 0.85em;
    font-weight: 400;
  }
</style>
