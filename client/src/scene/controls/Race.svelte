<!-- One seat's urgent buttons. Each keeps its place and its key, even while it cannot be used. -->
<script lang="ts">
  import { t } from "../../text/index.ts";
  import { table } from "../table.ts";
  import { DOUBLE_TAP_MS } from "../touch/selection.svelte.ts";
  import type { Action, Button } from "../types.ts";
  import Icon from "./Icon.svelte";

  interface Props {
    buttons: Button[];
    actions: Action[];
    /** A letter for each button. */
    keys: string;
    hint?: Action;
    onmove: (move: string) => void;
  }

  const { buttons, actions, keys, hint, onmove }: Props = $props();
  const at = table();

  const actionOf = (tap: string) =>
    actions.find(({ taps }) => taps.length === 1 && taps[0] === tap);
  let last = { tap: "", at: 0 };

  function press(tap: string) {
    const action = actionOf(tap);
    const slip = tap === last.tap && performance.now() - last.at < DOUBLE_TAP_MS;
    if (!action || slip || at.disabled) return;
    last = { tap, at: performance.now() };
    onmove(action.move);
  }

  function onkeydown(event: KeyboardEvent) {
    const typing = (event.target as Element).closest("input, textarea, select, dialog");
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // On a keyboard with another alphabet, the key in the same place serves.
    const letter = /^[a-z]$/i.test(event.key)
      ? event.key.toUpperCase()
      : event.code.replace("Key", "");
    const button = buttons[[...keys].indexOf(letter)];
    if (button) press(button.tap);
  }
</script>

<svelte:window {onkeydown} />

{#each buttons as { tap, label, icon }, i (tap)}
  <!-- A finger counts as it lands, and several can land at once. Clicks are for keyboards. -->
  <button
    type="button"
    class={["key urgent", { hint: hint?.taps[0] === tap }]}
    data-race
    data-tap={tap}
    aria-disabled={at.disabled || !actionOf(tap)}
    aria-keyshortcuts={keys[i]}
    onpointerdown={({ button }) => button === 0 && press(tap)}
    onclick={({ detail }) => detail === 0 && press(tap)}
  >
    {#if icon}<Icon {icon} />{/if}{t(label)}
    {#if keys[i]}<kbd aria-hidden="true">{keys[i]}</kbd>{/if}
  </button>
{/each}

<style>
  button.key.urgent {
    flex: 1 1 4em;
    min-width: fit-content;
    max-width: 11em;
    min-height: max(48px, var(--race-height, 3em));
    padding-inline: 0.4em;
    background: var(--accent);
    box-shadow:
      0 0.2em 0 var(--accent-dark),
      inset 0 0 0 2px rgb(255 255 255 / 0.35);
    color: var(--on-accent);
    touch-action: none;

    @media (max-width: 30rem), (max-height: 30rem) {
      :global(.stage:not(.flanked) .corner:not(:only-child)) > & {
        flex-basis: 3em;
        padding-inline: 0.2em;
        font-size: 0.9em;
      }
    }
  }
  button.key.urgent[aria-disabled="true"] {
    background: var(--felt-dark);
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.16);
    color: #8fb3a0;
    cursor: default;
  }
  kbd {
    padding: 0 0.35em;
    border: 1px solid;
    border-radius: 0.3em;
    font: 600 max(11px, 0.75em) / 1.4 var(--font);
  }
  @media not (any-pointer: fine) {
    kbd {
      display: none;
    }
  }
</style>
