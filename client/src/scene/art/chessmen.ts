import type { ChessShape } from "../types.ts";

/** Outlines from back to front, then the lines carved into them, in a square of 100 units. */
interface Chessman {
  parts: string[];
  carving?: string;
}

const ball = (x: number, y: number, r: number) => `M${x} ${y - r}a${r} ${r} 0 1 0 0.01 0z`;
const FOOT = "M22 90v-5q0-8 9-8h38q9 0 9 8v5z";

export const CHESSMEN: Record<ChessShape, Chessman> = {
  "chess-pawn": {
    parts: [
      "M43 50q0 18-11 29h36q-11-11-11-29z",
      ball(50, 32, 13),
      "M39 44h22a4 4 0 0 1 0 8h-22a4 4 0 0 1 0-8z",
      "M27 90v-4q0-8 9-8h28q9 0 9 8v4z",
    ],
  },
  "chess-rook": {
    parts: ["M35 40l-4 38h38l-4-38z", "M27 16h11v9h7v-9h10v9h7v-9h11v19l-7 7h-32l-7-7z", FOOT],
    carving: "M35 34h30M37 70h26",
  },
  "chess-knight": {
    parts: [
      "M30 78q0-14 12-23q6-5 7-11q-6 5-14 6q-4 2-7 7q-4 2-9-2q-5-4-3-9q7-10 11-19q3-5 9-7l1-11l10 8q29 3 29 43q0 10-3 18z",
      FOOT,
    ],
    carving: "M36 31l-1.5 2M22 48v0.5M55 25q14 9 13 42",
  },
  "chess-bishop": {
    parts: [
      "M42 62q0 9-9 16h34q-9-7-9-16z",
      "M50 18q19 14 18 28q-1 9-8 13h-20q-7-4-8-13q-1-14 18-28z",
      ball(50, 14, 5.5),
      "M37 57h26a4 4 0 0 1 0 8h-26a4 4 0 0 1 0-8z",
      FOOT,
    ],
    carving: "M57 32l-8 13",
  },
  "chess-queen": {
    parts: [
      "M31 78l-2-11l-14-36l18 20l-1-30l13 27l5-32l5 32l13-27l-1 30l18-20l-14 36l-2 11z",
      [ball(14, 28, 5), ball(31, 18, 5), ball(50, 13, 5), ball(69, 18, 5), ball(86, 28, 5)].join(
        "",
      ),
      FOOT,
    ],
    carving: "M35 68q15-5 30 0",
  },
  "chess-king": {
    parts: [
      "M46.5 6h7v7h7v7h-7v14h-7v-14h-7v-7h7z",
      "M31 78l-1-11q-15-12-13-23q3-12 16-11q11 1 17 10q6-9 17-10q13-1 16 11q2 11-13 23l-1 11z",
      "M50 29q10 2 9 12q-2 9-9 19q-7-10-9-19q-1-10 9-12z",
      FOOT,
    ],
    carving: "M35 68q15-5 30 0",
  },
};
