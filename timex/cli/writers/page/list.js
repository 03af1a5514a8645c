function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

/** The dates in order. Rows are built a page at a time, as they come near the view. */
class DateList {
  static PAGE = 50;
  static ROW_HEIGHT = 80;

  #entries = [];
  #rows = new Map();
  #unbuilt = new Map();
  #current = null;

  constructor(pane, { onPick }) {
    Object.assign(this, { pane, onPick });
    const build = changes => changes.forEach(change => change.isIntersecting && this.#build(change.target));
    this.observer = new IntersectionObserver(build, { root: pane, rootMargin: "100%" });
  }

  show(entries) {
    if (entries.length === this.#entries.length && entries.every((entry, n) => entry === this.#entries[n])) return;
    this.#entries = entries;
    this.#rows.clear();
    this.#unbuilt.clear();
    this.observer.disconnect();
    for (let first = 0; first < entries.length; first += DateList.PAGE) {
      const page = element("div"), some = entries.slice(first, first + DateList.PAGE);
      page.style.height = `${some.length * DateList.ROW_HEIGHT}px`;
      this.#unbuilt.set(page, some);
      this.observer.observe(page);
    }
    this.pane.replaceChildren(...this.#unbuilt.keys());
    this.#build(this.pane.firstChild);
    this.pane.scrollTop = 0;
  }

  choose(entry, { scroll }) {
    this.#rows.get(this.#current)?.classList.remove("current");
    this.#current = entry;
    const page = Math.floor(this.#entries.indexOf(entry) / DateList.PAGE);
    for (const near of [page - 1, page, page + 1]) this.#build(this.pane.children[near]);
    this.#rows.get(entry)?.classList.add("current");
    if (scroll) this.#rows.get(entry)?.scrollIntoView({ block: "center" });
  }

  #build(page) {
    if (!this.#unbuilt.has(page)) return;
    page.append(...this.#unbuilt.get(page).map(entry => this.#row(entry)));
    page.style.height = "";
    this.#unbuilt.delete(page);
  }

  #row(entry) {
    const [before, words, after] = entry.sentenceInParts();
    const heading = element(
      "span", {},
      element("time", {}, entry.when),
      entry.inferred ? element("i", { title: entry.inferred }, "inferred") : "",
      element("small", {}, entry.source.name),
    );
    const className = entry === this.#current ? "row current" : "row";
    const row = element("button", { className, onclick: () => this.onPick(entry) }, heading, before, element("b", {}, words), after);
    this.#rows.set(entry, row);
    return row;
  }
}
