/** @import { Game } from "../../types.js" */
/** @import { Written } from "./sheet.js" */
import { mountViewport } from "../../canvas/viewport.js";
import { colourOf } from "../../ui/colours.js";
import { Card } from "./card.js";
import { draw } from "./draw.js";
import { readingMillis } from "./lesson.js";
import { Puzzle } from "./puzzle.js";
import { Sheet } from "./sheet.js";

const PULSE_MILLIS = 600;
const LESSON_EVENTS = ["hinted", "digit_deduced"];

/** @type {Game["partsWritten"]} In a race, each player's cell is a part of its own. */
export function digitsWritten({ patch, by = "" }) {
  const theirs = patch.players?.[by]?.cells;
  const cells = /** @type {Record<string, Written | null>} */ (theirs ?? patch.board?.cells ?? {});
  return Object.entries(cells)
    .filter(([, cell]) => cell === null || "digit" in cell)
    .map(([name, cell]) => ({
      part: theirs ? `${by} ${name}` : name,
      value: cell?.digit ?? undefined,
    }));
}

/** @type {Game["readingMillis"]} */
export function lessonMillis({ board: { hint } }, diff) {
  if (!LESSON_EVENTS.includes(diff.event)) return 0;
  return [...hint.earlier, hint].reduce((total, reason) => total + readingMillis(reason), 0);
}

/** @type {Game["view"]} */
export function view(stage, notes, first) {
  const puzzle = new Puzzle(first.board.grid);
  const card = new Card(puzzle, () => viewport.repaint());
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let sheet = new Sheet({});
  let pulse = { cells: /** @type {string[]} */ ([]), colour: "", since: 0 };

  const viewport = mountViewport(stage, {
    rows: puzzle.rows,
    columns: puzzle.columns,
    label: "Kakuro grid, as it was at this step.",
    onTap() {},
    draw(context, frame) {
      const age = calm.matches ? 1 : Math.min(1, (performance.now() - pulse.since) / PULSE_MILLIS);
      draw(context, frame, puzzle, sheet, {
        cursors: [],
        lesson: card.page,
        pulse: { ...pulse, age },
      });
      if (age < 1) viewport.repaint();
    },
  });
  notes.replaceChildren(card.element);

  return {
    show({ state, before, diff, player, speed }) {
      /** @type {(at: typeof state) => Record<string, Written>} */
      const cellsOf = (at) => at.players[player ?? ""]?.cells ?? at.board.cells;
      const [old, cells] = [cellsOf(before), cellsOf(state)];
      sheet = new Sheet(cells);
      const changed = Object.keys({ ...old, ...cells }).filter(
        (name) =>
          old[name]?.digit !== cells[name]?.digit || old[name]?.marks !== cells[name]?.marks,
      );
      pulse = { cells: changed, colour: colourOf(diff?.by ?? "p1"), since: performance.now() };
      const focus = puzzle.named(changed[0]);
      if (focus) viewport.reveal(focus);
      if (!LESSON_EVENTS.includes(diff?.event ?? "")) return card.close();
      card.teach(state.board.hint);
      if (speed) card.readAloud(speed);
    },
  };
}
