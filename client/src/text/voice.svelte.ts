/** The language, game and players' names in which the page speaks now. */

import type { ByLanguage } from "../api/games.ts";
import { Refusal } from "../api/http.ts";
import { type Args, type Text, Wording } from "./wording.ts";

class Voice {
  language = $state("en");
  wording = $state.raw(new Wording([]));
  #names = $state.raw<readonly string[]>([]);

  get names() {
    return this.#names;
  }

  /** A name may itself come from `t`, so setting the same names again must change nothing. */
  set names(names) {
    if (JSON.stringify(names) !== JSON.stringify(this.#names)) this.#names = names;
  }
}

export const voice = new Voice();

/** Words for a message. A key may name an attribute after a dot: `option-flying.help`. */
export function t(text: string | Text, args?: Args): string {
  if (typeof text !== "string") return voice.wording.tell(text, voice.names);
  const [key, attribute] = text.split(".");
  return voice.wording.tell({ key, args }, voice.names, attribute);
}

export const sentences = (texts: Text[]) => texts.map((text) => t(text)).join(" ");

export const aloud = (texts: Text[]) =>
  texts.map((text) => voice.wording.aloud(text, voice.names)).join(" ");

export function has(text: string): boolean {
  const [key, attribute] = text.split(".");
  return voice.wording.has(key, attribute);
}

/** The version of a game's name or blurb for this device. */
export function inMyLanguage(versions: ByLanguage): string {
  return versions[voice.language] || versions.en || "";
}

/** Why something that was asked for did not happen. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return has(error.code) ? t(error.code, error.args) : error.message;
  console.error(error);
  return t("ui-fault");
}
