<!-- @component Seats players at a new table that starts from the frame on show. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { address } from "../address.svelte.ts";
  import type { Game } from "../api/games.ts";
  import { family } from "../device/family.ts";
  import Lineup from "../setup/Lineup.svelte";
  import { sitDown, usualLineup } from "../setup/chairs.ts";
  import { t } from "../text/index.ts";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt } from "../ui/notices.svelte.ts";
  import type { Reel } from "./reel.svelte.ts";

  let { game, reel, seat, onclose }: { game: Game; reel: Reel; seat: number; onclose: () => void } =
    $props();

  let chairs = $state(
    untrack(() => {
      const [me, ...bots] = usualLineup(game, reel.about.players);
      return bots.toSpliced(seat, 0, me);
    }),
  );

  async function open() {
    const start = { record: await reel.recording.record(), at: reel.frame.n };
    address.go(`/t/${await sitDown(start, chairs, family.now.table)}`);
  }
</script>

<Dialog title={t("replay-play-on")} {onclose}>
  <Lineup {game} bind:chairs counts={[reel.about.players]} />
  <button class="button primary large" onclick={() => attempt(open())}>{t("setup-play")}</button>
</Dialog>
