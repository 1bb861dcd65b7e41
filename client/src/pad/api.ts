/** The score pad's route, as `docs/score-pad.md` describes it. */

import type { Game, Rules } from "../api/games.ts";
import { post } from "../api/http.ts";
import type { Sheet } from "../scene/types.ts";
import type { Text } from "../text/index.ts";

export type Answer = string | number[];
/** One turn, round or deal: its answers, by their questions' keys. */
export type Entry = Record<string, Answer>;

export interface Offer {
  value: string;
  label?: Text | string;
  seat?: number;
  points?: number;
  group?: Text;
}

export interface Blank {
  seat: number;
  low: number;
  high: number;
  start: number;
  note?: Text;
}

type Question = { key: string; prompt: Text } & (
  | { kind: "pick"; offers: Offer[] }
  | { kind: "counts"; blanks: Blank[]; total?: number }
  | { kind: "faces"; dice: number }
  | { kind: "ranks"; ranks: string }
);

export interface Written {
  title: Text;
  told: Text[];
  keys: string[];
}

export interface Page {
  sheet: Sheet;
  scores: number[];
  winners: number[];
  reason: Text | null;
  written: Written[];
  asking: { question: Question; trouble: Text | null; keys: string[]; notes: Text[] } | null;
}

export const readPad = (game: Game, players: number, rules: Rules, entries: Entry[]) =>
  post<Page>(`/games/${game.id}/pad`, { players, rules, entries });

export const blankPad = (game: Game, players: number, rules: Rules) =>
  post<{ sheet: Sheet }>(`/games/${game.id}/pad/blank`, { players, rules });
