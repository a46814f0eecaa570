/** @import { Place } from "./cells.js" */
/** @import { Moment } from "../ui/review/parts.js" */
/** @import { Frame } from "./surface.js" */
import { t } from "../language/translate.js";
import { element } from "../ui/dom.js";
import { ARROWS } from "../ui/keys.js";
import { readoutFor } from "../ui/review/parts.js";
import { lightDark } from "../ui/theme.js";
import { Camera } from "./camera.js";
import { CellPainter } from "./cell-painter.js";
import { isInside, isSamePlace } from "./cells.js";
import { keepPainted } from "./surface.js";

const CURSOR = lightDark("#07090d", "#fff");

/**
 * A whole board in a review, whose cells lead to the replay. It neither pans nor zooms, so that a
 * finger on it scrolls the review.
 *
 * @param {object} map
 * @param {string} map.label
 * @param {number} map.rows
 * @param {number} map.columns
 * @param {Place} map.first the cell that is chosen to begin with
 * @param {(context: CanvasRenderingContext2D, frame: Frame) => void} map.draw
 * @param {(place: Place) => Moment | undefined} map.momentAt none for a cell that cannot be chosen
 */
export function reviewMap({ label, rows, columns, first, draw, momentAt }) {
  const canvas = element("canvas", {
    class: "review-board",
    tabindex: "0",
    role: "application",
    "aria-label": t("{name}. The arrow keys move, and Enter opens the replay.", { name: label }),
  });
  canvas.style.setProperty("--rows", `${rows}`);
  canvas.style.setProperty("--columns", `${columns}`);
  const camera = new Camera(rows, columns);
  let chosen = { row: -1, column: -1 };
  const repaint = keepPainted(canvas, camera, (context, frame) => {
    draw(context, frame);
    new CellPainter(context, frame).outline(chosen, CURSOR);
  });

  /** @param {Place} place */
  function choose(place) {
    if (isSamePlace(place, chosen)) return true;
    const moment = isInside(place, rows, columns) && momentAt(place);
    if (!moment) return false;
    chosen = place;
    readout.show(moment);
    repaint();
    return true;
  }
  const readout = readoutFor(canvas, ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return choose(camera.placeAt(clientX - left, clientY - top, devicePixelRatio));
  });
  canvas.addEventListener("keydown", (event) => {
    const step = ARROWS.get(event.key.toLowerCase());
    if (!step) return;
    event.preventDefault();
    let place = chosen;
    do place = { row: place.row + step.rows, column: place.column + step.columns };
    while (isInside(place, rows, columns) && !choose(place));
  });
  choose(first);
  readout.element.setAttribute("aria-live", "polite");
  return { canvas, readout: readout.element, repaint };
}
