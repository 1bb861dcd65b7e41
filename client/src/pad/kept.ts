/** The pads that this device keeps, one for each game. */

import type { Game, Rules } from "../api/games.ts";
import type { Person } from "../device/family.ts";
import { Stored } from "../device/stored.svelte.ts";
import type { Entry } from "./api.ts";

export interface Pad {
  people: Person[];
  /** As they were at the start, whatever the family has changed since. */
  rules: Rules;
  entries: Entry[];
}

const pads = new Stored<Record<string, Pad | undefined>>("pads", {});

export const keptPad = (game: Game) => pads.now[game.id];

export function keepPad(game: Game, pad: Pad | undefined) {
  pads.change({ [game.id]: pad });
}
