/** Looking back at a game, as `docs/protocol.md` describes it. */

import type { Scene } from "../scene/types.ts";
import type { Text } from "../text/index.ts";
import { get, post } from "./http.ts";

export interface Frame {
  n: number;
  seat: number | null;
  move: string | null;
  scene: Scene;
  events: Text[];
  scores: number[];
}

export interface Frames {
  game: string;
  players: number;
  names: (string | null)[];
  total: number;
  frames: Frame[];
  winners: number[];
  reason: Text | null;
}

/** A move that the coach would have made otherwise. Frame `n` is the position before it. */
export interface TurningPoint {
  n: number;
  seat: number;
  move: string;
  better: string;
  reason: Text;
}

/** A game to step through: one that was played at a table, or one read from a file. */
export interface Recording {
  frames(start: number, count: number): Promise<Frames>;
  record(): Promise<object>;
}

export const recordAddress = (code: string) => `/api/tables/${code}/record`;

export const recordingOfTable = (code: string, seat: number): Recording => ({
  frames: (start, count) =>
    get(`/tables/${code}/frames?start=${start}&count=${count}&seat=${seat}`),
  record: () => get(`/tables/${code}/record`),
});

export const recordingOfFile = (record: object): Recording => ({
  frames: (start, count) => post("/frames", { record, start, count }),
  record: () => Promise.resolve(record),
});

export const review = (code: string, seat: number) =>
  get<{ moments: TurningPoint[] }>(`/tables/${code}/review?seat=${seat}`);
