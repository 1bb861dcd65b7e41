/** What each player is saying or miming just now. Nothing here reaches the log. */

import { SvelteMap } from "svelte/reactivity";
import type { Text } from "../text/index.ts";

export class Bubbles {
  #bySeat = new SvelteMap<number, Text>();

  of(seat: number): Text | undefined {
    return this.#bySeat.get(seat);
  }

  show(seat: number, text: Text, milliseconds: number) {
    this.#bySeat.set(seat, text);
    setTimeout(() => this.#bySeat.get(seat) === text && this.#bySeat.delete(seat), milliseconds);
  }
}
