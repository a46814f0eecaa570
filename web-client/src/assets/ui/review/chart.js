/** @import { ReviewPage } from "../../types.js" */
import { t } from "../../language/translate.js";
import { colourOf, inColourOf } from "../colours.js";
import { element, shape } from "../dom.js";
import { stopwatch } from "../format.js";
import { markedName } from "../players/avatars.js";
import { part, readoutFor } from "./parts.js";

/** @typedef {{seq: number, millis: number, count: number, mark?: string}} Point a player's count after a step */

/** Of the drawing, which is stretched to fit. No screen shows finer steps. */
const SIZE = 600;
const MOST_NAMES = 8;
/** A mark takes the pointer from this many pixels away. */
const MARK_REACH = 6;

/**
 * A part with each player's count over time. One player's points can be gone through, by pointer
 * or keys.
 *
 * @template {Point} P
 * @param {ReviewPage} page
 * @param {object} chart
 * @param {string} chart.label
 * @param {Record<string, {progress?: P[]}>} chart.players their points, each in order of time
 * @param {string} chart.player
 * @param {number} chart.millis its length
 * @param {(point: P) => {text: string, note?: string}} chart.momentOf
 * @param {Record<string, string>} [chart.marks] what each kind of mark stands for
 */
export function chartPart(page, { label, players, player, millis, momentOf, marks = {} }) {
  const lines = new Map(Object.entries(players).map(([id, { progress = [] }]) => [id, progress]));
  const points = lines.get(player) ?? [];
  const all = [...lines.values()].flat();
  const end = all.reduce((most, point) => Math.max(most, point.millis), Math.max(millis, 1));
  const top = evenAbove(all.reduce((most, { count }) => Math.max(most, count), 1));
  /** @param {Point} point */
  const placeOf = (point) => ({
    x: Math.round((SIZE * point.millis) / end),
    y: Math.round(SIZE * (1 - point.count / top)),
  });
  /** @param {Point} point */
  function centreOf(point) {
    const { x, y } = placeOf(point);
    return { cx: `${(100 * x) / SIZE}%`, cy: `${(100 * y) / SIZE}%` };
  }
  /** @type {(whose: string, kind: string, ending?: string) => SVGElement} */
  function line(whose, kind, ending = "") {
    const steps = stepsThrough((lines.get(whose) ?? []).map(placeOf));
    const path = shape("path", { class: kind, d: steps + ending });
    path.style.setProperty("--player", colourOf(whose));
    return path;
  }

  const rivals = [...lines.keys()].filter((it) => it !== player);
  const marked = points.filter(({ mark }) => mark);
  const cursor = shape("circle", { class: "chart-cursor", r: 6 });
  const drawing = shape(
    "svg",
    { "aria-hidden": "true" },
    shape(
      "svg",
      { viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: "none" },
      shape("path", {
        class: "chart-rules",
        d: [0, SIZE / 2, SIZE].map((y) => `M0 ${y}H${SIZE}`).join(""),
      }),
      line(player, "chart-area", `V${SIZE}Z`),
      ...rivals.map((rival) => line(rival, "chart-rival")),
      line(player, "chart-line"),
    ),
    cursor,
    ...marked.map((it) => shape("circle", { "data-mark": `${it.mark}`, r: 3.5, ...centreOf(it) })),
  );
  const plot = inColourOf(element("div", { class: "chart-plot" }, drawing), player);
  const figure = element(
    "div",
    { class: "chart" },
    scale("chart-values", [top, top / 2, 0].map(String)),
    plot,
    scale("chart-times", [0, end / 2, end].map(stopwatch)),
    element(
      "ul",
      { class: "review-key" },
      ...(rivals.length > 0 ? [player, ...rivals].slice(0, MOST_NAMES) : []).map((it) =>
        inColourOf(element("li", {}, element("bdi", {}, markedName(page.state.players[it]))), it),
      ),
      ...Object.entries(marks)
        .filter(([kind]) => marked.some(({ mark }) => mark === kind))
        .map(([kind, name]) => element("li", { "data-mark": kind }, name)),
    ),
  );
  if (points.length === 0) {
    cursor.remove();
    return part(label, figure);
  }

  let index = -1;
  /** @param {number} wanted */
  function select(wanted) {
    const next = Math.max(0, Math.min(points.length - 1, wanted));
    if (next === index) return;
    index = next;
    const point = points[index];
    const moment = { href: page.replayAt(point.seq), millis: point.millis, ...momentOf(point) };
    readout.show(moment);
    setAll(cursor, centreOf(point));
    setAll(plot, {
      "aria-valuenow": index + 1,
      "aria-valuetext": [stopwatch(moment.millis), moment.text, moment.note ?? ""].join(" "),
    });
  }
  const readout = readoutFor(plot, ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    const distances = points.map(
      (it) => Math.abs(left + (width * it.millis) / end - clientX) - (it.mark ? MARK_REACH : 0),
    );
    select(distances.reduce((best, it, at) => (it < distances[best] ? at : best), 0));
    return true;
  });
  plot.addEventListener("keydown", (event) => {
    const step = stepOf(event.key, points.length);
    if (!step) return;
    event.preventDefault();
    select(index + step);
  });
  setAll(plot, {
    role: "slider",
    tabindex: 0,
    "aria-label": t("{name}. The arrow keys move, and Enter opens the replay.", { name: label }),
    "aria-valuemin": 1,
    "aria-valuemax": points.length,
  });
  select(points.length - 1);
  figure.append(readout.element);
  return part(label, figure);
}

/** @type {(key: string, count: number) => number | undefined} As a slider's keys go. */
function stepOf(key, count) {
  const page = Math.ceil(count / 10);
  const arrows = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
  return { ...arrows, PageDown: -page, PageUp: page, Home: -count, End: count }[key];
}

/** @param {{x: number, y: number}[]} places of those that share an x, the last counts */
function stepsThrough(places) {
  const heights = new Map(places.map(({ x, y }) => [x, y]));
  return `M0 ${SIZE}${[...heights].map(([x, y]) => `H${x}V${y}`).join("")}H${SIZE}`;
}

/** @param {number} most a scale that ends here has a round number halfway */
function evenAbove(most) {
  const step = 2 * Math.max(1, 10 ** Math.floor(Math.log10(most / 4)));
  return step * Math.ceil(most / step);
}

/** @type {(name: string, labels: string[]) => HTMLElement} */
const scale = (name, labels) =>
  element(
    "div",
    { class: name, "aria-hidden": "true" },
    ...labels.map((it) => element("span", {}, it)),
  );

/** @type {(target: Element, attributes: Record<string, string | number>) => void} */
function setAll(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, `${value}`);
}
