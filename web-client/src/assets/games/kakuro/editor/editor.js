/** @import { Slot } from "./draft.js" */
import { Draft } from "./draft.js";
import { listDraft, openDrafts, saveDrafts } from "./saved-drafts.js";

const FIRST_SIDE = 8;
const UNDOS_KEPT = 100;

/** The draft, its undo and redo, and the place where typing goes. */
export class Editor {
  /** @type {Slot} */
  cursor = { row: 1, column: 1 };
  #past = openDrafts();
  /** @type {string[][]} */
  #future = [];
  /** Whether the next digit joins the one just typed, or starts the number again. */
  #midNumber = false;
  /** @type {Draft | undefined} While only the size changes, what was cut off can come back. */
  #beforeResizing;
  /** @type {Set<string>} Grids that came from elsewhere. An undo past one leaves it in the list. */
  #opened = new Set();

  constructor() {
    const grid = this.#past.pop();
    this.draft = grid ? new Draft(grid) : Draft.blank(FIRST_SIDE, FIRST_SIDE);
    this.#opened.add(`${this.draft.grid}`);
  }

  /** @param {Draft} draft */
  #change(draft) {
    if (`${draft.grid}` === `${this.draft.grid}`) return;
    this.#past = [...this.#past, this.draft.grid].slice(-UNDOS_KEPT);
    this.#future = [];
    this.#settle(draft);
  }

  /** @param {Draft} draft another puzzle; the one before it stays in the list of drafts */
  open(draft) {
    const left = this.draft;
    this.#change(draft);
    this.#opened.add(`${draft.grid}`);
    if (left.isBegun) listDraft(left.grid);
  }

  /** @type {(rows: number, columns: number) => void} */
  resize(rows, columns) {
    const whole = this.#beforeResizing ?? this.draft;
    this.#change(whole.resized(rows, columns));
    this.#beforeResizing = whole;
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @type {(from: string[][], to: string[][]) => void} */
  #travel(from, to) {
    const grid = from.pop();
    if (!grid) return;
    const left = this.draft;
    to.push(left.grid);
    this.#settle(new Draft(grid));
    if (left.isBegun && this.#opened.has(`${left.grid}`)) listDraft(left.grid);
  }

  /** @param {Draft} draft */
  #settle(draft) {
    saveDrafts([...this.#past, draft.grid], this.draft.grid);
    this.draft = draft;
    this.#beforeResizing = undefined;
    this.moveTo(this.cursor);
  }

  /** @param {Slot} place in a clue cell, the other side is taken if this one has no run */
  moveTo({ row, column, direction }) {
    const { puzzle, slots } = this.draft;
    const cell = {
      row: Math.max(0, Math.min(row, puzzle.rows - 1)),
      column: Math.max(0, Math.min(column, puzzle.columns - 1)),
    };
    const sides = slots.filter((side) => side.row === cell.row && side.column === cell.column);
    const side = sides.find((each) => each.direction === direction) ?? sides[0];
    this.cursor = { ...cell, direction: side?.direction };
    this.#midNumber = false;
  }

  /**
   * @param {1 | -1} step
   * @returns {boolean} false if there is no clue further that way
   */
  toNextClue(step) {
    /** @param {Slot} slot */
    const order = ({ row, column, direction }) =>
      (row * 100 + column) * 2 + (direction === "across" ? 1 : 0);
    const beyond = this.draft.slots.filter((slot) => (order(slot) - order(this.cursor)) * step > 0);
    const next = beyond.at(step > 0 ? 0 : -1);
    if (next) this.moveTo(next);
    return Boolean(next);
  }

  /** @param {number} digit */
  type(digit) {
    const joins = this.#midNumber && this.cursor.direction !== undefined;
    const number = joins ? this.draft.numberAt(this.cursor) * 10 + digit : digit;
    const draft = this.draft.withNumber(this.cursor, number);
    // Both digits of a sum are one change to undo.
    if (joins && `${this.#past.at(-1)}` !== `${draft.grid}`) this.#settle(draft);
    else this.#change(draft);
    this.#midNumber = !joins && digit > 0;
  }

  erase() {
    this.#change(this.draft.withNumber(this.cursor, 0));
  }

  /** @param {boolean} mirrored */
  toggle(mirrored) {
    const square = this.draft.puzzle.at(this.cursor.row, this.cursor.column);
    if (square) this.#change(this.draft.toggled(square, mirrored));
  }
}
