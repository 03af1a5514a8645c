const byId = id => document.getElementById(id);
const textPane = document.querySelector("main"), tip = byId("tip");
const DOCUMENTS_IN_A_GROUP = 40;

const unwrapped = text => text.replace(/(?<=[!-~])\s*\n\s*(?=[!-~])/g, " ").replace(/(?<!\s)\s*\n\s*/g, "");
const searchable = text => text.normalize("NFKC").toLowerCase();

/** A date or range: an element of the text, whose parent is its sentence. */
class Entry {
  constructor(element, source) {
    const { when, start, end, inferred } = element.dataset;
    // A range with an open side stands at its other one.
    Object.assign(this, { element, source, when, inferred, from: timeOf(start ?? end), to: timeOf(end ?? start) });
  }

  sentenceInParts() {
    const parts = [...this.element.parentNode.childNodes], at = parts.indexOf(this.element);
    const textOf = nodes => unwrapped(nodes.map(node => node.textContent).join(""));
    return [textOf(parts.slice(0, at)).trimStart(), textOf([this.element]), textOf(parts.slice(at + 1)).trimEnd()];
  }

  /** The clause after the date, or else the one before it, which mostly says what happened. */
  caption(longest) {
    if (!this.shortened) {
      const [before, words, after] = this.sentenceInParts();
      const clauses = [after.match(/^[\p{P}\s]*的?([^，,。；;！？]*)/u)[1], before.match(/([^，,；;]*)[，,；;]?$/)[1]];
      const whole = [...clauses.find(clause => clause.length > 1) ?? words];
      this.shortened = whole.length > longest ? whole.slice(0, longest - 1).join("") + "…" : whole.join("");
    }
    return this.shortened;
  }

  matches(words) {
    this.haystack ??= searchable(`${this.when} ${unwrapped(this.element.parentNode.textContent)}`);
    return words.every(word => this.haystack.includes(word));
  }
}

const sources = [...textPane.children].map(article => ({ article, name: article.firstChild.firstChild.data.trim() }));
const entries = sources
  .flatMap(source => [...source.article.querySelectorAll("[data-when]")].map(element => new Entry(element, source)))
  .sort((one, other) => one.from - other.from || one.to - other.to);
const entryOf = new Map(entries.map(entry => [entry.element, entry]));

const list = new DateList(byId("list"), { onPick: entry => choose(entry, "list") });
const chart = new Chart(byId("chart"), {
  onView: listWhatIsInView,
  onPick: entry => choose(entry, "chart"),
  onHover: (entry, { clientX, clientY }) =>
    showTip(entry ? [...describe(entry), entry.sentenceInParts().join("")] : [], new DOMRect(clientX, clientY - 8, 0, 20)),
});

function listWhatIsInView() {
  const inView = chart.inView(), total = `${entries.length.toLocaleString("en")} date${entries.length === 1 ? "" : "s"}`;
  list.show(inView);
  byId("count").value = inView.length < entries.length ? `${inView.length.toLocaleString("en")} of ${total}` : total;
  tip.hidden = true;
}

function filter() {
  const words = searchable(byId("search").value).split(/\s+/).filter(Boolean);
  const source = sources[byId("document").value], writtenOnly = byId("written").checked;
  chart.show(entries.filter(entry =>
    (!source || entry.source === source) && !(writtenOnly && entry.inferred) && (!words.length || entry.matches(words))));
}

function showDocuments() {
  const chosen = sources[byId("document").value], articles = (chosen ? [chosen] : sources).map(source => source.article);
  textPane.replaceChildren();
  // The browser skips the layout of each group that is out of view.
  for (let first = 0; first < articles.length; first += DOCUMENTS_IN_A_GROUP) {
    textPane.append(element("div", {}, ...articles.slice(first, first + DOCUMENTS_IN_A_GROUP)));
  }
  textPane.scrollTop = 0;
}

function choose(entry, origin) {
  chart.current?.element.parentNode.classList.remove("current");
  entry.element.parentNode.classList.add("current");
  chart.current = entry;
  if (origin === "text") chart.bringIntoView(entry);
  chart.redraw();
  list.choose(entry, { scroll: origin !== "list" });
  if (origin === "text") return;
  document.body.dataset.pane = "text";
  // Paragraphs get their true heights only once they are in view, which moves the sentence.
  const scroll = framesLeft => {
    entry.element.scrollIntoView({ block: "center" });
    if (framesLeft) requestAnimationFrame(() => scroll(framesLeft - 1));
  };
  scroll(3);
}

const describe = entry => entry ? [entry.when, entry.inferred && `Inferred: ${entry.inferred}`] : [];

function showTip(lines, box) {
  tip.textContent = lines.filter(Boolean).join("\n");
  tip.hidden = !tip.textContent;
  if (tip.hidden) return;
  const fitsBelow = box.bottom + tip.offsetHeight + 6 < innerHeight;
  tip.style.left = `${Math.max(0, Math.min(box.left, innerWidth - tip.offsetWidth - 20))}px`;
  tip.style.top = `${fitsBelow ? box.bottom + 6 : box.top - tip.offsetHeight - 6}px`;
}

function explainMark({ target }) {
  const mark = target.closest("mark");
  if (!mark) return showTip([]);
  const { value, rule } = mark.dataset, entry = entryOf.get(mark.parentNode);
  showTip([`${unwrapped(mark.textContent)}  ${value}`, ...describe(entry), rule], mark.getBoundingClientRect());
}

function chooseFromText({ target }) {
  const entry = entryOf.get(target.closest("[data-when]"));
  if (entry) choose(entry, "text");
}

addEventListener("mouseover", explainMark);
addEventListener("focusin", explainMark);
textPane.onscroll = () => showTip([]);
textPane.onclick = chooseFromText;
textPane.onkeydown = event => event.key === "Enter" && chooseFromText(event);
byId("search").oninput = byId("written").onchange = filter;
byId("document").onchange = () => { showDocuments(); filter(); };
byId("zoom-in").onclick = () => chart.zoom(2);
byId("zoom-out").onclick = () => chart.zoom(1 / 2);
byId("fit").onclick = () => chart.fit();
byId("show-list").onclick = () => document.body.dataset.pane = "list";
byId("show-text").onclick = () => document.body.dataset.pane = "text";

const options = new DocumentFragment();
sources.forEach((source, number) => options.append(new Option(source.name, number)));
byId("document").append(options);
if (!entries.length) document.body.dataset.pane = "text";
showDocuments();
filter();
