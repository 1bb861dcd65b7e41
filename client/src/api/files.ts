/** Records, PGN and PDN, as `docs/game-files.md` describes them. */

import type { Text } from "../text/index.ts";
import { postForFile, upload } from "./http.ts";

export interface Readable {
  number: number;
  names: (string | null)[];
  over: boolean;
  winners: number[];
  record: { game: string; tags: Record<string, string | undefined> };
}

export interface Unreadable {
  number: number;
  /** Whose messages hold the cause. */
  game: string | null;
  cause: Text;
  move: number | null;
  written: string;
  message: string;
}

/** The format in which other programs keep a game. */
export const NOTATIONS: Record<string, string | undefined> = { chess: "pgn", draughts: "pdn" };

export const gamesOfFile = (file: Blob, start: number) =>
  upload<{ total: number; games: (Readable | Unreadable)[] }>(`/files?start=${start}`, file);

export const fileOfGame = (record: object, format: string) =>
  postForFile(`/files/${format}`, { record });
