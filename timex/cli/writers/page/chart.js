/** The timeline: as many labelled bars as fit, above a histogram of every date in view. */
class Chart {
  static LANE = 19;
  static AXIS = 18;
  static HISTOGRAM = 24;
  static BIN = 5;
  static TICK_GAP = 90;
  static LONGEST_LABEL = 12;
  static DRAG = 4;

  entries = [];
  current = null;
  #bars = [];
  #pointers = new Map();
  #travelled = 0;
  #frame = 0;

  constructor(canvas, { onView, onPick, onHover }) {
    Object.assign(this, { canvas, onView, onPick, onHover });
    new ResizeObserver(() => this.redraw()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.redraw();
    canvas.addEventListener("wheel", event => this.#wheel(event), { passive: false });
    canvas.onpointerdown = event => this.#press(event);
    canvas.onpointermove = event => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = event => this.#pointers.delete(event.pointerId);
    canvas.onclick = event => this.#click(event);
    canvas.onkeydown = event => this.#key(event);
  }

  show(entries) {
    this.entries = entries;
    const first = entries[0]?.from ?? 0, last = entries.reduce((latest, entry) => Math.max(latest, entry.to), first);
    const margin = (last - first) * .04 || DAY;
    this.whole = [first - margin, last + margin];
    this.fit();
  }

  fit() {
    this.#view(...this.whole);
  }

  /** Keeps the time at `x` where it is. With no `x`, closes in on the chosen date, or else on the middle one in view. */
  zoom(factor, x) {
    const span = (this.to - this.from) / factor;
    if (span < 5 * MINUTE) return;
    const inView = x === undefined ? this.inView() : [];
    const target = inView.includes(this.current) ? this.current : inView[inView.length >> 1];
    const time = x === undefined ? this.#edgeInView(target) : this.from + x * this.#timePerPixel;
    const share = x === undefined ? .5 : x / this.canvas.clientWidth;
    this.#view(time - share * span, time + (1 - share) * span);
  }

  pan(pixels) {
    const by = pixels * this.#timePerPixel;
    this.#view(this.from + by, this.to + by);
  }

  bringIntoView(entry) {
    if (!this.#isInView(entry)) this.pan((entry.from - (this.from + this.to) / 2) / this.#timePerPixel);
  }

  inView() {
    return this.entries.filter(entry => this.#isInView(entry));
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => { this.#frame = 0; this.#draw(); });
  }

  get #timePerPixel() {
    return (this.to - this.from) / this.canvas.clientWidth;
  }

  #x(time, width) {
    return width * (time - this.from) / (this.to - this.from);
  }

  #isInView(entry) {
    return entry.from < this.to && entry.to > this.from;
  }

  #edgeInView(entry) {
    return entry && entry.from >= this.from ? entry.from : entry?.to <= this.to ? entry.to : (this.from + this.to) / 2;
  }

  #view(from, to) {
    const [first, last] = this.whole, span = Math.min(to - from, last - first);
    this.from = Math.max(first, Math.min(from, last - span));
    this.to = this.from + span;
    this.redraw();
    this.onView();
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaMode ? 30 : 1;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) this.pan(event.deltaX * pixels);
    else this.zoom(2 ** (-event.deltaY * pixels / 150), event.offsetX);
  }

  #press(event) {
    this.canvas.setPointerCapture(event.pointerId);
    if (!this.#pointers.size) this.#travelled = 0;
    this.#pointers.set(event.pointerId, event.offsetX);
  }

  #move(event) {
    const x = event.offsetX, before = this.#pointers.get(event.pointerId);
    if (before === undefined) {
      const entry = this.#entryAt(event);
      this.canvas.style.cursor = entry ? "pointer" : "";
      return this.onHover(entry, event);
    }
    this.#pointers.set(event.pointerId, x);
    this.#travelled += Math.abs(x - before);
    const otherFinger = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const apart = at => Math.max(20, Math.abs(at - otherFinger));
    if (otherFinger === undefined) this.pan(before - x);
    else this.zoom(apart(x) / apart(before), otherFinger);
  }

  #click(event) {
    if (this.#travelled > Chart.DRAG) return;
    const entry = this.#entryAt(event);
    if (entry) this.onPick(entry);
    else this.zoom(3, event.offsetX);
  }

  #key(event) {
    const step = this.canvas.clientWidth / 5, zoomIn = () => this.zoom(2);
    const actions = { "+": zoomIn, "=": zoomIn, "-": () => this.zoom(1 / 2), ArrowLeft: () => this.pan(-step), ArrowRight: () => this.pan(step) };
    if (!event.ctrlKey && !event.metaKey) actions[event.key]?.();
  }

  #entryAt({ offsetX: x, offsetY: y }) {
    return this.#bars.find(bar => bar.start - 3 <= x && x <= bar.end + 3 && bar.top <= y && y < bar.top + Chart.LANE)?.entry;
  }

  #draw() {
    const { canvas } = this, width = canvas.clientWidth, height = canvas.clientHeight;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    this.#bars = [];
    if (!this.entries.length || !width) return;
    const pen = canvas.getContext("2d"), style = getComputedStyle(canvas), inView = this.inView();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    pen.textBaseline = "middle";
    const floor = height - Chart.AXIS;
    this.#drawAxis(pen, style.color, width, floor);
    this.#drawHistogram(pen, inView, width, floor);
    this.#bars = this.#placeBars(pen, inView, width, floor - Chart.HISTOGRAM);
    for (const bar of this.#bars) this.#drawBar(pen, style.color, bar);
  }

  #drawAxis(pen, ink, width, floor) {
    let free = 0;
    for (const [time, label] of ticks(this.from, this.to, Chart.TICK_GAP * this.#timePerPixel)) {
      const x = Math.round(this.#x(time, width)), room = pen.measureText(label).width;
      pen.fillStyle = "#8883";
      pen.fillRect(x, 0, 1, floor + 3);
      const left = Math.max(0, Math.min(x - room / 2, width - room));
      if (left < free) continue;
      pen.fillStyle = ink;
      pen.fillText(label, left, floor + 11);
      free = left + room + 6;
    }
    pen.fillStyle = "#8888";
    pen.fillRect(0, floor, width, 1);
  }

  #drawHistogram(pen, inView, width, floor) {
    const counts = Array(Math.ceil(width / Chart.BIN)).fill(0);
    for (const { from } of inView) if (from >= this.from) counts[Math.floor(this.#x(from, width) / Chart.BIN)]++;
    const most = Math.max(4, ...counts);
    pen.fillStyle = "#8889";
    counts.forEach((count, bin) => {
      const tall = (Chart.HISTOGRAM - 3) * Math.sqrt(count / most);
      pen.fillRect(bin * Chart.BIN, floor - tall, Chart.BIN - 1, tall);
    });
  }

  /** The chosen date is placed first, and those that run off the left edge last, lest they take every lane. */
  #placeBars(pen, inView, width, floor) {
    const lanes = Array.from({ length: Math.floor(floor / Chart.LANE) }, () => []), rank = entry =>
      entry === this.current ? 0 : entry.from >= this.from ? 1 : 2;
    let crowded = NaN;
    for (const entry of inView.toSorted((one, other) => rank(one) - rank(other))) {
      const left = Math.max(0, this.#x(entry.from, width)), right = Math.max(left + 8, Math.min(width, this.#x(entry.to, width)));
      const freeLane = (start, end) => lanes.findIndex(lane => lane.every(bar => bar.end + 6 < start || end + 6 < bar.start));
      if (Math.round(left) === crowded) continue;
      if (freeLane(left, right) < 0) {
        if (right === left + 8) crowded = Math.round(left);
        continue;
      }
      const label = entry.caption(Chart.LONGEST_LABEL), room = entry.captionWidth ??= pen.measureText(label).width;
      const holdsLabel = right - left > room + 8;
      const labelLeft = holdsLabel ? left + 4 : right + 4 + room <= width ? right + 4 : left - 4 - room;
      const start = Math.min(left, labelLeft), end = Math.max(right, labelLeft + room), lane = freeLane(start, end);
      lanes[lane]?.push({ entry, left, right, start, end, label, labelLeft, holdsLabel, top: floor - (lane + 1) * Chart.LANE });
    }
    return lanes.flat();
  }

  #drawBar(pen, ink, { entry, left, right, start, end, label, labelLeft, holdsLabel, top }) {
    const middle = top + Chart.LANE / 2, tall = holdsLabel ? Chart.LANE - 3 : 8;
    if (entry === this.current) {
      pen.fillStyle = "#ffd70055";
      pen.fillRect(start - 3, top, end - start + 6, Chart.LANE);
    }
    pen.fillStyle = pen.strokeStyle = entry.colour ??= getComputedStyle(entry.element.querySelector("mark")).getPropertyValue("--hue");
    pen.beginPath();
    pen.roundRect(left, middle - tall / 2, right - left, tall, 4);
    pen.setLineDash(entry.inferred && right - left > 16 ? [3, 2] : []);
    pen.stroke();
    pen.globalAlpha = entry.inferred ? 0 : holdsLabel ? .25 : 1;
    pen.fill();
    pen.globalAlpha = 1;
    pen.fillStyle = ink;
    pen.fillText(label, labelLeft, middle + 1);
  }
}
