/** The page's address, changed without loading a new document. */

class Address {
  url = $state.raw(new URL(location.href));

  constructor() {
    addEventListener("popstate", () => this.#read());
    addEventListener("click", (event) => this.#follow(event));
  }

  go(to: string) {
    history.pushState(null, "", to);
    this.#read();
    scrollTo(0, 0);
  }

  replace(to: string) {
    history.replaceState(null, "", to);
    this.#read();
  }

  #read() {
    this.url = new URL(location.href);
  }

  #follow(event: MouseEvent) {
    const link = (event.target as Element).closest("a");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
    event.preventDefault();
    this.go(link.href);
  }
}

export const address = new Address();
