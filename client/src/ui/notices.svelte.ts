/** A short message over whatever page is open, such as why a move was refused. */

const SHOWN_MS = 4500;

class Notices {
  current = $state.raw<{ words: string } | null>(null);
  #timer?: ReturnType<typeof setTimeout>;

  show(words: string) {
    this.current = { words };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.current = null), SHOWN_MS);
  }
}

export const notices = new Notices();
