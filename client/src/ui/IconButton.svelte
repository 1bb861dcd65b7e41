<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon, { type IconName } from "./Icon.svelte";

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
    raised?: boolean;
  }

  let { icon, label, raised = false, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={["button", { quiet: !raised }]}
  title={label}
  aria-label={label}
  {...rest}
>
  <Icon name={icon} />
</button>

<style>
  button {
    flex: none;
    padding: 0;
  }
</style>
