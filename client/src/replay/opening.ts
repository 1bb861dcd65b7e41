import type { Recording } from "../api/records.ts";
import { openGame } from "../text/loading.ts";
import { Reel } from "./reel.svelte.ts";

export async function openReplay(recording: Recording) {
  const reel = await Reel.open(recording);
  return { reel, game: await openGame(reel.about.game) };
}
