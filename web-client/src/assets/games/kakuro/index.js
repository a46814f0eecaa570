/** @import { GameUi, Progress, State, Table } from "../../types.js" */
/** @import { Intent } from "./intents.js" */
/** @import { Square } from "./puzzle.js" */
import { oncePerFrame } from "../../dom.js";
import { mountViewport } from "../../viewport.js";
import { draw } from "./draw.js";
import { intentOfKey } from "./intents.js";
import { makeKeypad } from "./keypad.js";
import { Moves } from "./moves.js";
import { Puzzle } from "./puzzle.js";
import { makeRunCards } from "./run-cards.js";
import { Sheet } from "./sheet.js";

/**
 * Puts a Kakuro on the table.
 * @param {Table} table
 * @returns {GameUi}
 */
export function mountKakuro(table) {
  const { store } = table;
  const puzzle = new Puzzle(store.state.board.grid);
  const moves = new Moves(table);
  const keypad = makeKeypad(act);
  const runCards = makeRunCards();
  const sheet = () => new Sheet(store.state.board.cells);
  /** @type {Square} */
  let selected = puzzle.blanks[0];
  let pencilling = false;

  const viewport = mountViewport(table.stage, {
    rows: puzzle.rows,
    columns: puzzle.columns,
    label: "Kakuro grid. Arrow keys move, digits fill in.",
    draw: (context, frame) => draw(context, frame, puzzle, sheet(), ui()),
    onTap: (place) => act({ kind: "select", ...place }),
  });
  table.controls.replaceChildren(runCards.element, keypad.element);

  function ui() {
    if (store.state.status === "finished") return { cursors: [] };
    const cursors = [...store.presence].flatMap(([player, cell]) => {
      const square = puzzle.named(cell ?? "");
      return square ? [{ player, name: store.state.players[player].name, square }] : [];
    });
    return { selected, me: store.me, cursors };
  }

  const showControls = oncePerFrame(() => {
    const { digit, marks = [] } = sheet().written(selected);
    runCards.show(selected, sheet());
    keypad.show(pencilling, digit ? [digit] : pencilling ? marks : []);
  });

  function show() {
    viewport.repaint();
    showControls();
  }

  /** @param {Square | undefined} square */
  function select(square) {
    if (!square?.white) return;
    selected = square;
    viewport.reveal(square);
    table.point(square.name);
  }

  /** @param {Intent} intent */
  function act(intent) {
    if (intent.kind === "select") select(puzzle.at(intent.row, intent.column));
    else if (intent.kind === "step")
      select(puzzle.nextWhite(selected, intent.rows, intent.columns));
    else if (store.me) play(intent);
    show();
  }

  /** @param {Intent} intent */
  function play(intent) {
    if (intent.kind === "pencil") pencilling = !pencilling;
    else if (intent.kind === "undo") select(puzzle.named(moves.undo() ?? ""));
    else if (intent.kind === "redo") select(puzzle.named(moves.redo() ?? ""));
    else if (selected.given || store.state.status !== "playing") return;
    else if (intent.kind !== "digit") moves.erase(selected.name);
    else if (pencilling === Boolean(intent.otherTool)) moves.set(selected.name, intent.digit);
    else moves.toggleMark(selected.name, intent.digit);
  }

  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, dialog");
    const intent = typing ? undefined : intentOfKey(event);
    if (!intent) return;
    event.preventDefault();
    act(intent);
  });

  store.subscribe(show);
  select(selected);
  show();
  return {
    title: `Kakuro ${puzzle.rows}×${puzzle.columns}`,
    progress: (state) => progressOf(puzzle, state),
  };
}

/** @type {(puzzle: Puzzle, state: State) => Progress} */
function progressOf(puzzle, state) {
  /** @type {Map<string, number>} */
  const byPlayer = new Map();
  let done = 0;
  for (const { by } of Object.values(state.board.cells)) {
    if (!by) continue;
    byPlayer.set(by, (byPlayer.get(by) ?? 0) + 1);
    done++;
  }
  return { done, total: puzzle.blanks.length, unit: "digit", byPlayer };
}
