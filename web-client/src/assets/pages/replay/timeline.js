/** @import { Recording } from "./recording.js" */
import { colourOf } from "../../ui/colours.js";
import { lightDark, onThemeChange, inTheme } from "../../ui/theme.js";

/** Each has a shape of its own, as in the legend on the page. */
const MARKS = {
  help: { glyph: "◆", colour: lightDark("#5b3fc4", "#b9a6ff") },
  undo: { glyph: "◀", colour: lightDark("#5c6474", "#a6aebd") },
  mistake: { glyph: "✕", colour: lightDark("#d1242f", "#ff8f8a") },
};
const NOTE = { fill: "#ffd04d", edge: lightDark("#8a6500", "#14181f") };
const MARK_PIXELS = 11;
const NOBODY = "#b9b4a6";
const DASH = 4;

/** Half the slider's thumb, which is as near as it gets to either end. */
const INSET = 8;

/**
 * Paints a tick for each step in its player's colour, the marks above them, and a dashed line for
 * the steps that have not loaded.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {Recording} recording
 * @returns {() => void} paints it again
 */
export function mountTimeline(canvas, recording) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  let [width, height] = [0, 0];

  function paint() {
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = `${MARK_PIXELS}px sans-serif`;
    context.textAlign = "center";

    const [top, tall] = [MARK_PIXELS + 7, height - MARK_PIXELS - 13];
    const spacing = (width - 2 * INSET) / Math.max(1, recording.total - 1);
    const tick = Math.max(1, Math.min(4, Math.floor(spacing - 1)));
    let lastTickAt = -Infinity;
    let lastMarkAt = -Infinity;
    for (let seq = 1; seq <= recording.length; seq++) {
      const { diff, mark } = recording.step(seq);
      const x = INSET + (seq - 1) * spacing;
      const left = Math.round(x - tick / 2);
      // In a long recording, many steps share a pixel.
      if (left > lastTickAt) {
        lastTickAt = left;
        context.fillStyle = inTheme(diff?.by ? colourOf(diff.by) : NOBODY);
        context.fillRect(left, top, tick, tall);
      }
      if (mark && x - lastMarkAt >= MARK_PIXELS * 0.7) {
        lastMarkAt = x;
        context.fillStyle = inTheme(MARKS[mark].colour);
        context.fillText(MARKS[mark].glyph, x, MARK_PIXELS);
      }
    }
    for (const seq of recording.notes.keys())
      if (seq <= recording.length) paintNote(context, INSET + (seq - 1) * spacing);
    if (recording.isComplete) return;
    context.fillStyle = NOBODY;
    for (let x = width - INSET - DASH; x > lastTickAt + tick; x -= 2 * DASH)
      context.fillRect(x, top + tall / 2 - 1, DASH, 2);
  }

  new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    paint();
  }).observe(canvas);
  onThemeChange(paint);
  return paint;
}

/** @type {(context: CanvasRenderingContext2D, x: number) => void} A tag that points at its tick. */
function paintNote(context, x) {
  const tag = new Path2D(`M${Math.round(x) - 5.5} 1.5h11v9l-5.5 5l-5.5 -5z`);
  context.fillStyle = NOTE.fill;
  context.strokeStyle = inTheme(NOTE.edge);
  context.fill(tag);
  context.stroke(tag);
}
