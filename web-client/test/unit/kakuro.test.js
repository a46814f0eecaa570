import assert from "node:assert/strict";
import { test } from "node:test";
import { intentOfKey } from "../../src/assets/games/kakuro/input/intents.js";
import { Moves } from "../../src/assets/games/kakuro/input/moves.js";
import { Puzzle } from "../../src/assets/games/kakuro/board/puzzle.js";
import { runStatus } from "../../src/assets/games/kakuro/board/describe.js";
import { Entries } from "../../src/assets/games/kakuro/board/entries.js";
import { Store } from "../../src/assets/state/store.js";

const puzzle = new Puzzle(["# 4\\ 3\\ #", "\\3 . . #", "\\9 . 1 ."]);
const sheetOf = (digits) =>
  new Entries(Object.fromEntries(Object.entries(digits).map(([cell, digit]) => [cell, { digit }])));

test("runs take their sums from the right side of a clue, and may have none", () => {
  const runs = puzzle.runs.map((run) => `${run.sum} ${run.direction} ${run.squares.length}`);
  assert.deepEqual(runs, ["3 across 2", "9 across 3", "4 down 2", "3 down 2", "0 down 1"]);
  assert.deepEqual(
    puzzle.blanks.map(({ name }) => name),
    ["r2c2", "r2c3", "r3c2", "r3c4"],
  );
});

test("a run says what is left of it, or what is wrong", () => {
  const says = (digits) => runStatus(puzzle.runs[1], sheetOf(digits)).text;
  assert.equal(says({}), "8 left in 2 cells");
  assert.equal(says({ r3c2: 1 }), "1 is repeated");
  assert.equal(says({ r3c2: 9 }), "1 too many");
  assert.equal(says({ r3c2: 3, r3c4: 2 }), "3 short");
  assert.equal(says({ r3c2: 3, r3c4: 5 }), "complete");
});

test("a repeat marks both its digits and no other", () => {
  const entries = sheetOf({ r3c4: 1, r2c2: 1 });
  const marked = puzzle.squares.filter((square) => square.white && entries.conflicts(square));
  assert.deepEqual(
    marked.map(({ name }) => name),
    ["r3c3", "r3c4"],
  );
});

test("Shift with a digit is the pencil, unless that is how the keyboard types digits", () => {
  assert.equal(intentOfKey({ key: "#", code: "Digit3", shiftKey: true }).otherTool, true);
  assert.deepEqual(intentOfKey({ key: "3", code: "Digit3", shiftKey: true }), {
    kind: "digit",
    digit: 3,
    otherTool: false,
  });
  assert.equal(intentOfKey({ key: "3", code: "Digit3", ctrlKey: true }), undefined);
  assert.equal(intentOfKey({ key: "Z", code: "KeyZ", metaKey: true, shiftKey: true }).kind, "redo");
});

test("undo and redo show at once, before the server has answered anything", () => {
  const store = new Store();
  store.welcome({ player: "p1", seq: 2, head: 2, state: { board: { cells: {} } } });
  const moves = new Moves({ store, send: (request, guess) => store.propose({ request, guess }) });
  const cell = () => store.state.board.cells.r2c2;

  moves.toggleMark("r2c2", 3);
  moves.toggleMark("r2c2", 1);
  moves.set("r2c2", 1);
  assert.deepEqual(cell(), { marks: [1, 3], digit: 1, by: "p1" });
  moves.undo();
  moves.undo();
  assert.deepEqual(cell(), { marks: [3] });
  moves.redo();
  assert.deepEqual(cell(), { marks: [1, 3] });
});

test("digits are read from the numeric pad, and from AZERTY and QWERTZ keys", () => {
  const press = (key, code, held = {}) => intentOfKey({ key, code, shiftKey: false, ...held });
  const [shift, write, pencil] = [
    { shiftKey: true },
    { kind: "digit", digit: 2, otherTool: false },
    { kind: "digit", digit: 2, otherTool: true },
  ];
  assert.deepEqual(press("2", "Numpad2"), write);
  assert.deepEqual(press("ArrowDown", "Numpad2", shift), pencil);
  assert.equal(press("ArrowDown", "Numpad2").kind, "step");
  assert.deepEqual(press("é", "Digit2"), write);
  assert.deepEqual(press("2", "Digit2", shift), write);
  assert.deepEqual(press('"', "Digit2", shift), pencil);
  assert.equal(press("à", "Digit0").kind, "erase");
  assert.equal(press("z", "KeyY", { ctrlKey: true }).kind, "undo");
});
