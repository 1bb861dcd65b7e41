/** A value that this device remembers, for all its tabs or for this one alone. */
export class Stored<Value extends object> {
  #key: string;
  #blank: Value;
  #value: Value;
  #store: "localStorage" | "sessionStorage";

  constructor(name: string, blank: Value, scope: "device" | "tab" = "device") {
    this.#store = scope === "tab" ? "sessionStorage" : "localStorage";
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
      window[this.#store].setItem(this.#key, JSON.stringify(this.#value));
    } catch {
      // Storage is full or forbidden, so the value lasts until the page is closed.
    }
  }

  #read(): Value {
    try {
      return { ...this.#blank, ...JSON.parse(window[this.#store].getItem(this.#key) ?? "{}") };
    } catch {
      return this.#blank;
    }
  }
}
