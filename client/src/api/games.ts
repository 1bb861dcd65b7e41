/** The games in the box, as `docs/protocol.md` describes them. */

import type { Scene } from "../scene/types.ts";
import type { Text } from "../text/index.ts";
import { get, post } from "./http.ts";

export const KINDS = ["race", "board", "dice", "cards"] as const;

export type Rules = Record<string, unknown>;
export type Pair = [from: number, to: number];
export type ByLanguage = Record<string, string>;

export type Option = { name: string; default: unknown } & (
  | { kind: "flag" }
  | { kind: "choice" | "subset"; choices: string[] }
  | { kind: "number"; low: number; high: number }
  | { kind: "numbers" | "pairs"; low: number; high: number; most: number }
  | { kind: "position"; most: number }
);

export interface Game {
  id: string;
  kind: (typeof KINDS)[number];
  age: number;
  minutes: number;
  seats: number[];
  names: ByLanguage;
  blurbs: ByLanguage;
  aliases: ByLanguage;
  options: Option[];
  presets: Record<string, Rules>;
  levels: string[];
  teams: number[][];
  scoring: "highest" | "lowest" | "result";
  secrets: boolean;
  live: boolean;
  luck_only: boolean;
  tile: boolean;
  lesson: boolean;
  pad: boolean;
}

interface Box {
  version: string;
  languages: string[];
  reactions: string[];
  /** Where phones find the box, if this page's own address would not do. */
  address: string | null;
  games: Game[];
}

export type Block =
  | { kind: "text" | "ruling"; html: string }
  | { kind: "picture"; of: "cards" | "dice" | "lesson"; items: string[]; caption: string };

export interface LessonFrame {
  n: number;
  scene: Scene;
  events: Text[];
  scores: number[];
  to_act: number[];
  step: { seat: number; move: string; say: string | null } | null;
}

export interface Lesson {
  players: number;
  seat: number;
  closing: string;
  frames: LessonFrame[];
}

/** Filled in before any page is shown. */
export const box: Box = { version: "", languages: [], reactions: [], address: null, games: [] };

export async function openBox() {
  const [about, games] = await Promise.all([get<Box>("/box"), get<Game[]>("/games")]);
  Object.assign(box, about, { games });
}

export const findGame = (id: string) => box.games.find((game) => game.id === id);

export const linkForPhones = (path: string) => new URL(path, box.address ?? location.origin).href;

export const preview = (game: Game, rules: Rules, players?: number) =>
  post<{ scene: Scene }>(`/games/${game.id}/preview`, { rules, players });

export const rulesPage = (game: Game, rules: Rules, language: string) =>
  post<{ language: string; blocks: Block[] }>(`/games/${game.id}/rules`, { rules, language });

export const lessonOf = (game: Game) => get<Lesson>(`/games/${game.id}/lesson`);
