/** Tables and their updates, as `docs/protocol.md` describes them. */

import type { Scene } from "../scene/types.ts";
import type { Text } from "../text/index.ts";
import type { Rules } from "./games.ts";
import { get, post } from "./http.ts";

export const PACES = ["slow", "normal", "quick"] as const;

export interface TableSettings {
  pace: (typeof PACES)[number] | null;
  coach: boolean;
  timer: number | null;
}

export interface Seat {
  name: string | null;
  avatar: string | null;
  bot: string | null;
  open: boolean;
  present: boolean;
  wins: number;
}

export interface LogEntry {
  revision: number;
  events: Text[];
}

export interface Update extends TableSettings {
  n: number;
  revision: number;
  code: string;
  game: string;
  rules: Rules;
  seat: number | null;
  host: boolean;
  seats: Seat[];
  stand_ins: number[];
  started: boolean;
  paused: boolean;
  over: boolean;
  to_act: number[];
  scene: Scene;
  scores: number[];
  winners: number[];
  reason: Text | null;
  events: Text[];
  fleeting: Text[];
  last: { seat: number } | null;
  log: LogEntry[] | null;
  time_left: number | null;
  offer: { kind: "draw" | "take_back"; seat: number; waiting: number[] } | null;
  can: ("resign" | "offer_draw" | "claim_draw" | "take_back" | "hint")[];
  games: number;
  commitment: string;
  seed: string | null;
  next: string | null;
}

export interface Hint {
  n: number;
  move: string;
  reason: Text;
  odds: Text[];
}

export interface Summary {
  code: string;
  game: string;
  seat: number | null;
  seats: Seat[];
  started: boolean;
  over: boolean;
  to_act: number[];
  winners: number[];
  changed: number;
}

/** A person, a bot, a seat of the last table, or with no field an open seat. */
export interface SeatWish {
  name?: string;
  avatar?: string;
  bot?: string;
  seat?: number;
}

export type Start = { game: string; rules: Rules } | { record: object; at: number };

interface Created {
  code: string;
  host_token: string;
  seats: { token: string | null }[];
}

export const createTable = (start: Start, seats: SeatWish[], settings: TableSettings) =>
  post<Created>("/tables", { ...start, seats, ...settings });

export const lookAtTable = (code: string) => get<Update>(`/tables/${code}`);

export const joinTable = (code: string, wish: SeatWish) =>
  post<{ token: string }>(`/tables/${code}/join`, wish);

export const nextGame = (code: string, hostToken: string, start: Start, seats: SeatWish[]) =>
  post<{ code: string }>(`/tables/${code}/acts`, { type: "rematch", ...start, seats }, hostToken);

export const summaries = (tables: { code: string; token: string }[]) =>
  post<(Summary | null)[]>("/summaries", { tables });
