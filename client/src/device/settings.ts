import { Stored } from "./stored.svelte.ts";

interface Settings {
  /** Null follows the browser. */
  language: string | null;
  theme: "auto" | "light" | "dark";
  sound: boolean;
}

export const settings = new Stored<Settings>("settings", {
  language: null,
  theme: "auto",
  sound: true,
});
