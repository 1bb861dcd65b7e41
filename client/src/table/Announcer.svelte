<!-- @component Tells of events by voice, and of one's turn by sound and touch as well. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { settings } from "../device/settings.ts";
  import { playSound } from "../device/sounds.ts";
  import { sentences, t } from "../text/index.ts";
  import type { Sitting } from "./sitting.svelte.ts";

  let { sitting }: { sitting: Sitting } = $props();
  let spoken = $state.raw<{ words: string }[]>([]);

  /** Long enough for a screen reader to pick a line up. A gesture must not stay to be read back. */
  const KEPT_MS = 1500;

  const { awaited, sight } = $derived(sitting);
  const { revision, seat } = $derived(sight);
  const called = $derived(sitting.pacer.behind ? null : awaited);

  // Lines are added, not replaced, so that a quick bot does not cut the last one short.
  function say(words: string) {
    if (!words) return;
    const line = { words };
    spoken = [...spoken, line];
    setTimeout(() => (spoken = spoken.filter((other) => other !== line)), KEPT_MS);
  }

  $effect(() => {
    void revision;
    untrack(() => say(sentences([...sight.events, ...sight.fleeting])));
  });

  $effect(() => {
    if (called === null) return;
    untrack(() => {
      say(sitting.mine.length > 1 ? t("play-turn-of", { player: called }) : t("play-your-turn"));
      if (sitting.mine.length > 1 && sight.last?.seat === sitting.mover) return;
      playSound("turn");
      if (settings.now.sound && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    });
  });

  // What one seat was told in secret must not wait in the page for the next.
  $effect.pre(() => {
    void seat;
    if (sitting.curtained) spoken = [];
  });
</script>

<div class="visually-hidden" aria-live="polite">
  {#each spoken as line (line)}<p>{line.words}</p>{/each}
</div>
