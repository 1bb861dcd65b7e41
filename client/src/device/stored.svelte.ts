/** A value that this device remembers, shared by its tabs. */
export class Stored<Value extends object> {
  #key: string;
  #blank: Value;
  #value: Value;

  constructor(name: string, blank: Value) {
    this.#key = `classicbox.${name}`;
    this.#blank = blank;
    this.#value = $state.raw(this.#read());
    addEventListener("storage", ({ key }) => {
      if (key === this.#key) this.#value = this.#read();
    });
  }

  get now(): Readonly<Value> {
    return this.#value;
  }

  change(fields: Partial<Value>) {
    this.#value = { ...this.#value, ...fields };
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.#value));
    } catch {
      // Storage is full or forbidden, so the value lasts until the page is closed.
    }
  }

  #read(): Value {
    try {
      return { ...this.#blank, ...JSON.parse(localStorage.getItem(this.#key) ?? "{}") };
    } catch {
      return this.#blank;
    }
  }
}
