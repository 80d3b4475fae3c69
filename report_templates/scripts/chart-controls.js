// A static figure becomes a chart that answers the pointer and the keyboard.
const CHART_HELP = "Arrow keys move between points and lines, + and - zoom, and 0 shows everything.";
const SHORTEST_DRAG = 8;

class Chart {
  constructor(figure) {
    this.figure = figure;
    this.view = JSON.parse(figure.dataset.chart);
    this.view.steps = this.whole = this.stepsOfLines();
    const label = `Chart of ${figure.querySelector("b").textContent}. ${CHART_HELP}`;
    this.plot = element("div", { class: "plot", tabindex: 0, role: "application", "aria-label": label });
    this.dot = element("span", { class: "dot", hidden: "" });
    this.selection = element("span", { class: "selection", hidden: "" });
    this.readout = element("output", { class: "readout" });
    this.table = element("div", { class: "points", hidden: "", tabindex: 0 });
    figure.querySelector(":scope > svg").replaceWith(this.plot);
    figure.querySelector(".legend")?.replaceChildren(...this.legend());
    figure.append(this.toolbar(), this.table);
    this.listen();
    new ResizeObserver(() => this.draw()).observe(this.plot);
  }

  stepsOfLines() {
    const lines = this.linesOn().length ? this.linesOn() : this.view.lines;
    return extent(lines.flatMap((line) => [line.step[0], line.step.at(-1)]));
  }

  toolbar() {
    const toggle = (label, isOn, onChange) =>
      button(label, (node) => onChange(toggled(node)), { "aria-pressed": isOn });
    return element(
      "p",
      { class: "tools" },
      button("+", () => this.zoom(0.5), { "aria-label": "Zoom in" }),
      button("−", () => this.zoom(2), { "aria-label": "Zoom out" }),
      button("Show all", () => this.show(this.whole)),
      toggle("Log scale", this.view.log, (isOn) => this.change({ log: isOn })),
      toggle("Table", false, (isOn) => {
        this.table.hidden = !isOn;
        this.fillTable();
      }),
      toggle("Enlarge", false, (isOn) => this.figure.classList.toggle("large", isOn)),
    );
  }

  legend() {
    const switches = (isOn) => this.view.lines.filter((line) => line.on === isOn).map((line) => this.switchFor(line));
    const off = switches(false);
    const more = element("details", {}, element("summary", {}, `${off.length} more`), ...off);
    return [...switches(true), ...(off.length ? [more] : [])];
  }

  switchFor(line) {
    const stroke = { d: "M0 5H26", stroke: line.colour, "stroke-width": 2, "stroke-dasharray": line.dash };
    const onClick = (node) => {
      const isZoomed = this.view.steps.some((step, end) => step !== this.whole[end]);
      line.on = toggled(node);
      this.whole = this.stepsOfLines();
      this.change({ steps: isZoomed ? this.view.steps : this.whole, limits: null });
    };
    const node = button(line.label, onClick, { "aria-pressed": line.on });
    node.prepend(shape("svg", { viewBox: "0 0 26 10", "aria-hidden": true }, shape("path", stroke)));
    return node;
  }

  change(changes) {
    Object.assign(this.view, changes);
    if (!this.point?.line.on) this.point = null;
    this.draw();
    this.fillTable();
  }

  show(steps) {
    const [first, last] = [Math.max(steps[0], this.whole[0]), Math.min(steps[1], this.whole[1])];
    if (last - first >= (this.whole[1] - this.whole[0]) / 1e6) this.change({ steps: [first, last], limits: null });
  }

  // Around the chosen point or, with none, towards the end of the curves.
  zoom(factor) {
    const [first, last] = this.view.steps;
    const centre = this.point ? this.point.line.step[this.point.at] : last;
    const span = (last - first) * factor;
    const start = Math.max(this.whole[0], Math.min(centre - span / 2, this.whole[1] - span));
    this.show([start, start + span]);
  }

  draw() {
    if (!this.plot.clientWidth) return;
    this.frame = layOut(this.view, this.plot.clientWidth, this.plot.clientHeight);
    this.plot.replaceChildren(drawChart(this.view, this.frame), this.selection, this.dot, this.readout);
    this.choose(this.point);
  }

  choose(point) {
    this.point = point;
    this.dot.hidden = !point;
    this.readout.value = point ? describePoint(point, this.view) : "";
    if (!point) return;
    const [x, y] = this.place(point);
    Object.assign(this.dot.style, { left: `${x}px`, top: `${y}px`, borderColor: point.line.colour });
    this.readout.classList.toggle("low", y < this.frame.bottom / 2);
  }

  // A point that is off the scale, or not a number, stands at the edge.
  place({ line, at }) {
    const y = isDrawable(line.value[at], this.view) ? this.frame.y(line.value[at]) : 0;
    const x = Math.max(this.frame.left, Math.min(this.frame.x(line.step[at]), this.frame.right));
    return [x, Math.max(MARGIN.top, Math.min(y, this.frame.bottom))];
  }

  nearest(x, y) {
    const points = this.linesOn().map((line) => ({ line, at: nearestIndex(line.step, this.frame.stepAt(x)) }));
    const distance = (point) => Math.hypot(...this.place(point).map((each, axis) => each - [x, y][axis]));
    return points.toSorted((a, b) => distance(a) - distance(b))[0];
  }

  linesOn() {
    return this.view.lines.filter((line) => line.on);
  }

  // The view follows a point that the keyboard moves out of it.
  move(points, lines) {
    const on = this.linesOn();
    if (!on.length) return;
    const from = this.point ?? { line: on[0], at: nearestIndex(on[0].step, this.view.steps[1]) };
    const line = on.at((on.indexOf(from.line) + lines) % on.length);
    const at = nearestIndex(line.step, from.line.step[from.at]) + points;
    this.choose({ line, at: Math.max(0, Math.min(at, line.step.length - 1)) });
    const step = line.step[this.point.at];
    if (step < this.view.steps[0] || step > this.view.steps[1]) this.zoom(1);
  }

  listen() {
    const keys = {
      ArrowLeft: () => this.move(-1, 0),
      ArrowRight: () => this.move(1, 0),
      ArrowUp: () => this.move(0, -1),
      ArrowDown: () => this.move(0, 1),
      Home: () => this.move(-Infinity, 0),
      End: () => this.move(Infinity, 0),
      "+": () => this.zoom(0.5),
      "=": () => this.zoom(0.5),
      "-": () => this.zoom(2),
      0: () => this.show(this.whole),
    };
    const on = (type, handler) => this.plot.addEventListener(type, handler);
    const pixel = (event) => {
      const box = this.plot.getBoundingClientRect();
      return [event.clientX - box.left, event.clientY - box.top];
    };
    let start = null;
    const endDrag = () => ([start, this.selection.hidden] = [null, true]);
    on("keydown", (event) => {
      if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      keys[event.key]();
    });
    on("focus", () => this.point || this.move(0, 0));
    on("blur", (event) => this.figure.contains(event.relatedTarget) || this.choose(null));
    on("pointerleave", (event) => event.pointerType === "touch" || this.choose(null));
    on("pointerdown", (event) => {
      [start] = pixel(event);
      this.plot.setPointerCapture(event.pointerId);
      this.choose(this.nearest(...pixel(event)));
    });
    on("pointermove", (event) => {
      const [x, y] = pixel(event);
      this.choose(this.nearest(x, y));
      if (start === null) return;
      this.selection.hidden = false;
      Object.assign(this.selection.style, { left: `${Math.min(x, start)}px`, width: `${Math.abs(x - start)}px` });
    });
    on("pointerup", (event) => {
      const [x] = pixel(event);
      if (start !== null && Math.abs(x - start) > SHORTEST_DRAG) this.show(extent([x, start]).map(this.frame.stepAt));
      endDrag();
    });
    on("pointercancel", endDrag);
    on("dblclick", () => this.show(this.whole));
  }

  fillTable() {
    if (!this.table.hidden) this.table.replaceChildren(...pointTable(this.linesOn(), this.view));
  }
}

function nearestIndex(steps, step) {
  const after = steps.findIndex((each) => each >= step);
  if (after < 0) return steps.length - 1;
  return after > 0 && step - steps[after - 1] < steps[after] - step ? after - 1 : after;
}

function valueText(line, at) {
  const deviation = line.low && (line.high[at] - line.low[at]) / 2;
  if (!(deviation > 0)) return String(line.value[at]);
  const decimals = Math.max(0, Math.min(1 - Math.floor(Math.log10(deviation)), 20));
  return `${line.value[at].toFixed(decimals)} ± ${deviation.toFixed(decimals)}`;
}

// A line of the log, or the name of a run. A file without lines gives 0.
function placeText(line, at) {
  const place = line.places?.[at] || "";
  return typeof place === "number" ? `line ${place}` : place;
}

function describePoint({ line, at }, view) {
  const where = [`${view.axis} ${tickLabel(line.step[at])}`, placeText(line, at)].filter(Boolean);
  return `${line.label}: ${valueText(line, at)} at ${where.join(", ")}`;
}

function pointTable(lines, view) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const rows = lines.flatMap((line) =>
    line.step.flatMap((step, at) =>
      step < view.steps[0] || step > view.steps[1]
        ? []
        : [row("td", [line.label, tickLabel(step), valueText(line, at), placeText(line, at)])],
    ),
  );
  const head = element("thead", {}, row("th", ["Series", view.axis, "Value", "Source"]));
  const table = element("table", { class: "numbers" }, head, element("tbody", {}, ...rows));
  const isThinned = lines.some((line) => line.step.length < line.points);
  const note = "Of a long curve, only the highest and lowest point of each stretch are listed.";
  return [...(isThinned ? [element("p", { class: "aside" }, note)] : []), table];
}

all("figure[data-chart]").forEach((figure) => new Chart(figure));
