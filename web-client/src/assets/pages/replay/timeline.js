/** @import { Recording } from "./recording.js" */
import { colourOf } from "../../ui/colours.js";
import { lightDark, plain } from "../../ui/theme.js";

/** Each has a shape of its own, as in the legend on the page. */
const MARKS = {
  help: { glyph: "◆", colour: lightDark("#5b3fc4", "#b9a6ff") },
  undo: { glyph: "◀", colour: lightDark("#5c6474", "#a6aebd") },
  mistake: { glyph: "✕", colour: lightDark("#d1242f", "#ff8f8a") },
};
const MARK_PIXELS = 11;

/** Half the slider's thumb, which is as near as it gets to either end. */
const INSET = 8;

/**
 * Paints a tick for each step in its player's colour, and the marks above them.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {Recording} recording
 */
export function paintTimeline(canvas, recording) {
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = `${MARK_PIXELS}px sans-serif`;
    context.textAlign = "center";

    const spacing = (width - 2 * INSET) / Math.max(1, recording.length - 1);
    const tick = Math.max(1, Math.min(4, Math.floor(spacing - 1)));
    let lastMarkAt = -Infinity;
    for (let seq = 1; seq <= recording.length; seq++) {
      const { diff, mark } = recording.step(seq);
      const x = INSET + (seq - 1) * spacing;
      context.fillStyle = plain(diff?.by ? colourOf(diff.by) : "#b9b4a6");
      context.fillRect(Math.round(x - tick / 2), MARK_PIXELS + 7, tick, height - MARK_PIXELS - 13);
      if (mark && x - lastMarkAt >= MARK_PIXELS * 0.7) {
        lastMarkAt = x;
        context.fillStyle = plain(MARKS[mark].colour);
        context.fillText(MARKS[mark].glyph, x, MARK_PIXELS);
      }
    }
  }).observe(canvas);
}
