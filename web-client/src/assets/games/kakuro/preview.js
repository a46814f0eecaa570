import { Camera } from "../../canvas/camera.js";
import { keepPainted } from "../../canvas/surface.js";
import { draw } from "./board/draw.js";
import { Entries } from "./board/entries.js";
import { Puzzle } from "./board/puzzle.js";
import { SAMPLE } from "./sample.js";

/**
 * The sample as it looks a few moves in, for the start page.
 * @param {HTMLCanvasElement} canvas
 */
export function showPreview(canvas) {
  const puzzle = new Puzzle(SAMPLE);
  const entries = new Entries({
    r2c3: { digit: 8, by: "p1" },
    r2c4: { digit: 3, by: "p1" },
    r3c4: { digit: 1, by: "p1" },
    r7c2: { digit: 1, by: "p2" },
    r7c3: { digit: 4, by: "p2" },
    r8c2: { digit: 2, by: "p2" },
    r7c8: { digit: 1, by: "p3" },
    r6c8: { digit: 7, by: "p3" },
    r3c2: { marks: [7, 9] },
    r4c2: { marks: [7, 9] },
  });
  const ui = { selected: puzzle.named("r3c5"), me: "p1" };
  keepPainted(canvas, new Camera(puzzle.rows, puzzle.columns), (context, frame) =>
    draw(context, frame, puzzle, entries, ui),
  );
}
