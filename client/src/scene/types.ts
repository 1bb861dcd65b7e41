/** What to draw. It mirrors `classicbox/engine/scene.py`, which explains every field. */

import type { Text } from "../text/index.ts";

export type Colour = "red" | "blue" | "green" | "yellow" | "purple" | "orange" | "white" | "black";
export type ChessShape = `chess-${"pawn" | "knight" | "bishop" | "rook" | "queen" | "king"}`;
export type Shape = "pawn" | "man" | "crowned" | ChessShape;
export type Mark = "last" | "check" | "must" | "line" | "victim";

export interface Action {
  move: string;
  taps: string[];
  picks?: string[];
}

export interface Card {
  name: string;
  seat?: number;
  why?: Text;
  fresh?: boolean;
}

export interface Die {
  face: number;
  tap?: string;
  fresh?: boolean;
  aside?: "kept" | "out";
}

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  tap: string;
  label: Text;
  caption?: string;
}

export interface Piece {
  shape: Shape;
  colour: Colour;
  at?: string;
  path?: string[];
  after?: number;
  why?: Text;
}

export interface Link {
  shape: "snake" | "ladder";
  start: string;
  end: string;
}

export interface Cell {
  value?: number | string | Text;
  offer?: number;
  tap?: string;
  fresh?: boolean;
}

export interface Line {
  label: Text | string;
  cells: Cell[];
  total?: boolean;
}

export interface Column {
  seat?: number;
  label?: Text;
}

interface Placed {
  id: string;
  label?: Text;
  seat?: number;
  place?: "centre" | "side" | "request";
}

export interface Hand extends Placed {
  kind: "hand";
  cards?: Card[];
  hidden?: number;
}

export interface Pile extends Placed {
  kind: "pile";
  count: number;
  cards?: Card[];
  tap?: string;
}

export interface Spread extends Placed {
  kind: "spread";
  cards: Card[];
  tap?: string;
}

export interface Trick extends Placed {
  kind: "trick";
  cards: Card[];
  winner?: number;
}

export interface Board extends Placed {
  kind: "board" | "track";
  art: string;
  width: number;
  height: number;
  spot_size: number;
  spots: Spot[];
  pieces: Piece[];
  marks?: Record<string, Mark>;
  links?: Link[];
  flipped?: boolean;
  round_spots?: boolean;
  synonyms?: Record<string, string>;
}

export interface Tray extends Placed {
  kind: "tray";
  dice: Die[];
}

export interface Spares extends Placed {
  kind: "spares";
  pieces: Piece[];
}

export interface Counters extends Placed {
  kind: "counters";
  count: number;
}

export interface Sheet extends Placed {
  kind: "sheet";
  columns: Column[];
  lines: Line[];
}

export type Zone = Hand | Pile | Spread | Trick | Board | Tray | Spares | Counters | Sheet;

export interface Button {
  tap: string;
  label: Text;
  icon?: string;
  group?: Text;
  urgent?: boolean;
}

export interface Plate {
  colour: Colour;
  notes?: Text[];
  out?: boolean;
}

export interface Scene {
  zones: Zone[];
  plates: Plate[];
  actions?: Action[];
  buttons?: Button[];
  prompt?: Text;
  notes?: Text[];
  linger?: number;
  turn?: number[];
}

/** Who sits at a seat. */
export interface Player {
  name: string;
  /** A bot's level. */
  bot?: string | null;
  /** One of `ANIMALS`, by name or by number. */
  avatar?: string | number | null;
  away?: boolean;
  /** Words shown beside the plate for as long as they are given. */
  bubble?: string | null;
}

/** One seat of a shared device, with the actions and buttons of that seat's own scene. */
export interface Corner {
  seat: number;
  actions?: Action[];
  buttons?: Button[];
}

export type Sound = "tap" | "refuse" | "card" | "dice" | "step" | "piece" | "capture" | "counters";
