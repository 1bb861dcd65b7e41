import type { Colour } from "../types.ts";

/** Each colour's own sign, about 20 units across, for those who cannot tell colours apart. */
export const EMBLEMS: Record<Colour, string> = {
  red: "M0-8a8 8 0 1 0 0.01 0z",
  blue: "M-7-7h14v14h-14z",
  green: "M0-9l9.5 16h-19z",
  yellow: "M0-10l2.9 6.3l6.9 0.8l-5.1 4.7l1.4 6.8l-6.1-3.4l-6.1 3.4l1.4-6.8l-5.1-4.7l6.9-0.8z",
  purple: "M0-10l9 10l-9 10l-9-10z",
  orange: "M-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z",
  white: "M0-8a8 8 0 1 0 0.01 0zm0 4a4 4 0 1 1-0.01 0z",
  black: "M0-9l8 4.5v9l-8 4.5l-8-4.5v-9z",
};

export const paint = (colour: Colour) => `var(--${colour})`;

/** What shows well on that colour. */
export const inkOn = (colour: Colour) =>
  ["white", "yellow", "orange"].includes(colour) ? "#4a3218" : "#fffaf0";
