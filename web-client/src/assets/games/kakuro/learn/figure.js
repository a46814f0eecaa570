/** @import { Ui } from "../board/draw.js" */
/** @import { Entries } from "../board/entries.js" */
/** @import { ExplanationPage } from "../help/explanation.js" */
/** @import { Puzzle } from "../board/puzzle.js" */
import { Camera } from "../../../canvas/camera.js";
import { keepPainted } from "../../../canvas/surface.js";
import { element } from "../../../ui/dom.js";
import { draw } from "../board/draw.js";

const LARGEST_CELL = 76;

/**
 * A small grid, always wholly in view. It takes no drags, so the page scrolls under a finger.
 *
 * @param {Puzzle} puzzle
 * @param {() => {entries: Entries} & Pick<Ui, "selected" | "explanation">} look
 */
export function makeFigure(puzzle, look) {
  const camera = new Camera(puzzle.rows, puzzle.columns, LARGEST_CELL);
  const canvas = element("canvas");
  const repaint = keepPainted(canvas, camera, (context, frame) => {
    const { entries, ...ui } = look();
    draw(context, frame, puzzle, entries, ui);
  });
  const box = element("div", { class: "figure" }, canvas);
  box.style.setProperty("--rows", `${puzzle.rows}`);
  return {
    element: box,
    canvas,
    repaint,
    /** @param {MouseEvent} event */
    placeUnder({ offsetX, offsetY }) {
      const { row, column } = camera.placeAt(offsetX, offsetY, devicePixelRatio);
      return { row, column };
    },
  };
}

/** @type {(parts: Partial<ExplanationPage>) => ExplanationPage} What to light up, with no words. */
export const lighting = (parts) => ({
  title: "",
  words: [],
  runs: [],
  candidates: {},
  letters: new Map(),
  readingMillis: 0,
  ...parts,
});
