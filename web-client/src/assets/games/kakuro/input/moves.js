/** @import { Game, PlayPage } from "../../../types.js" */
/** @import { CellEntry } from "../board/entries.js" */
import { t } from "../../../language/translate.js";
import { spokenCell } from "../../../ui/screen-reader.js";

/**
 * One part of a cell, as a patch: null removes.
 * @typedef {{digit: number | null, by: string | null} | {marks: number[] | null}} Part
 */

/** @typedef {{cell: string, before: Part, after: Part}} Move */

/**
 * Sends my moves, each with a guess at its effect, so that it shows at once.
 *
 * To guess an undo, it remembers the moves made on this page. The server knows more, and decides:
 * a wrong or missing guess is put right by the next diff.
 */
export class Moves {
  #page;
  /** @type {Move[]} */
  #made = [];
  /** @type {Move[]} */
  #undone = [];

  /** @param {Pick<PlayPage, "store" | "send">} page */
  constructor(page) {
    this.#page = page;
    // The server's moves for me are not among those remembered, so the next guess would be wrong.
    page.store.onDiff(({ event, by }) => {
      if (by === page.store.me && ["rewound", "digit_deduced"].includes(event)) {
        this.#made = [];
        this.#undone = [];
      }
    });
  }

  /** @type {(cell: string, digit: number) => void} */
  set(cell, digit) {
    if (this.#written(cell).digit === digit) return;
    this.#make({ type: "set", cell, digit }, { digit, by: this.#page.store.me ?? null });
  }

  /** @type {(cell: string, digit: number) => void} Marks hide under a digit, so it is left alone. */
  toggleMark(cell, digit) {
    const { marks = [], digit: placed } = this.#written(cell);
    if (placed) return;
    this.#pencil(cell, [digit], marks.includes(digit));
  }

  /** @param {string} cell loses its digit, or if it has none, its marks */
  erase(cell) {
    const { digit, marks } = this.#written(cell);
    if (digit) this.#make({ type: "clear", cell }, { digit: null, by: null });
    else if (marks) this.#pencil(cell, marks, true);
  }

  /** @returns {string | undefined} the cell that is expected to change */
  undo() {
    return this.#retrace("undo", this.#made, this.#undone, "after", "before");
  }

  /** @returns {string | undefined} the cell that is expected to change */
  redo() {
    return this.#retrace("redo", this.#undone, this.#made, "before", "after");
  }

  /**
   * @param {string} type
   * @param {Move[]} from
   * @param {Move[]} to
   * @param {"before" | "after"} expected how a move's part must stand for it to be the one
   * @param {"before" | "after"} restored
   */
  #retrace(type, from, to, expected, restored) {
    const index = from.findLastIndex(
      (move) =>
        JSON.stringify(this.#part(move.cell, move.after)) === JSON.stringify(move[expected]),
    );
    const [move] = index < 0 ? [] : from.splice(index, 1);
    if (move) to.push(move);
    this.#page.send({ type }, move && guess(move.cell, move[restored]));
    return move?.cell;
  }

  /**
   * Sends only what changes, since someone else may pencil in the cell meanwhile.
   * @type {(cell: string, digits: number[], erase: boolean) => void}
   */
  #pencil(cell, digits, erase) {
    const others = (this.#written(cell).marks ?? []).filter((mark) => !digits.includes(mark));
    const marks = erase ? others : [...others, ...digits].sort();
    this.#make({ type: "pencil", cell, digits, erase }, { marks: marks.length > 0 ? marks : null });
  }

  /** @type {(request: {type: string, cell: string, [field: string]: unknown}, after: Part) => void} */
  #make(request, after) {
    const { cell } = request;
    this.#made.push({ cell, before: this.#part(cell, after), after });
    this.#undone.length = 0;
    this.#page.send(request, guess(cell, after));
  }

  /** @type {(cell: string, like: Part) => Part} */
  #part(cell, like) {
    const { digit = null, by = null, marks = null } = this.#written(cell);
    return "marks" in like ? { marks } : { digit, by };
  }

  /** @type {(cell: string) => CellEntry} */
  #written(cell) {
    return this.#page.store.state.board.cells[cell] ?? {};
  }
}

/** @type {Game["nameMove"]} */
export function nameMove({ type, cell, digit, digits }) {
  const place = spokenCell(`${cell}`);
  if (type === "set")
    return t("{digit} in {cell} // names a move", { digit: `${digit}`, cell: place });
  if (type === "pencil")
    return t("pencil {digits} in {cell} // names a move", { digits: `${digits}`, cell: place });
  return type === "clear" ? t("erasing {cell} // names a move", { cell: place }) : undefined;
}

/** @type {(cell: string, part: Part) => object} */
const guess = (cell, part) => ({ board: { cells: { [cell]: part } } });
