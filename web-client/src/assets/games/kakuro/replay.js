/** @import { Game } from "../../types.js" */
/** @import { CellEntry } from "./board/entries.js" */
import { mountViewport } from "../../canvas/viewport.js";
import { t } from "../../language/translate.js";
import { colourOf } from "../../ui/colours.js";
import { draw } from "./board/draw.js";
import { Entries } from "./board/entries.js";
import { Puzzle } from "./board/puzzle.js";
import { readingMillis } from "./help/explanation.js";
import { HintPanel } from "./help/hint-panel.js";
import { isRace } from "./progress.js";

const PULSE_MILLIS = 600;
const EXPLAINED_EVENTS = ["hinted", "digit_deduced"];

/** @type {Game["partsWritten"]} In a race, each player's cell is a part of its own. */
export function digitsWritten({ patch, by = "" }) {
  const theirs = patch.players?.[by]?.cells;
  const cells = /** @type {Record<string, CellEntry | null>} */ (
    theirs ?? patch.board?.cells ?? {}
  );
  return Object.entries(cells)
    .filter(([, cell]) => cell === null || "digit" in cell)
    .map(([name, cell]) => ({
      part: theirs ? `${by} ${name}` : name,
      value: cell?.digit ?? undefined,
    }));
}

/** @type {Game["readingMillis"]} */
export function explanationMillis({ board: { hint } }, diff) {
  if (!EXPLAINED_EVENTS.includes(diff.event)) return 0;
  return [...hint.earlier, hint].reduce((total, reason) => total + readingMillis(reason), 0);
}

/** @type {Game["replay"]} */
export function replay(boardArea, notes, first) {
  const puzzle = new Puzzle(first.board.grid);
  const hintPanel = new HintPanel(puzzle, () => viewport.repaint());
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let entries = new Entries({});
  let pulse = { cells: /** @type {string[]} */ ([]), colour: "", since: 0 };

  const viewport = mountViewport(boardArea, {
    rows: puzzle.rows,
    columns: puzzle.columns,
    label: t("Kakuro grid, as it was at this step."),
    draw(context, frame) {
      const age = reducedMotion.matches
        ? 1
        : Math.min(1, (performance.now() - pulse.since) / PULSE_MILLIS);
      draw(context, frame, puzzle, entries, {
        explanation: hintPanel.page,
        pulse: { ...pulse, age },
      });
      if (age < 1) viewport.repaint();
    },
  });
  notes.replaceChildren(hintPanel.element);

  return {
    show({ state, before, diff, player, speed }) {
      /** @type {(at: typeof state) => Record<string, CellEntry>} */
      const cellsOf = (at) => at.players[player ?? ""]?.cells ?? at.board.cells;
      const [old, cells] = [cellsOf(before), cellsOf(state)];
      entries = new Entries(cells, isRace(state));
      const changed = Object.keys({ ...old, ...cells }).filter(
        (name) =>
          old[name]?.digit !== cells[name]?.digit || old[name]?.marks !== cells[name]?.marks,
      );
      pulse = { cells: changed, colour: colourOf(diff?.by ?? "p1"), since: performance.now() };
      const focus = puzzle.named(changed[0]);
      if (focus) viewport.reveal(focus);
      if (!EXPLAINED_EVENTS.includes(diff?.event ?? "")) return hintPanel.close();
      hintPanel.explain(state.board.hint);
      if (speed) hintPanel.autoAdvance(speed);
    },
  };
}
