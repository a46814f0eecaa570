/** @import { PlayPage } from "../../../types.js" */
/** @import { Board, Piece, Pose } from "./layout.js" */
import { t } from "../../../language/translate.js";
import { toast } from "../../../ui/toast.js";
import { othersDrags } from "./drags.js";
import { beside, isLocked, isSamePose, layoutOf, pieceOf } from "./layout.js";

/** Half of what the server allows a connection, so that no report is dropped. */
const REPORT_MILLIS = 50;

/** @param {number} length */
const inHundredths = (length) => Math.round(100 * length) / 100;

/** The pieces that I have selected, and the one that I hold. */
export class Hand {
  /** @type {Set<string>} Whole groups. A change makes a new set. */
  selected = new Set();
  /** @type {{key: string, to: Pose} | undefined} */
  held;
  #page;
  #onChange;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #reportTimer;
  #isReportDue = false;

  /**
   * @param {PlayPage} page
   * @param {() => void} onChange
   */
  constructor(page, onChange) {
    this.#page = page;
    this.#onChange = onChange;
    page.store.subscribe(() => this.#keepUp());
  }

  /** @returns {Board} */
  get #board() {
    return this.#page.store.state.board;
  }

  /** @param {string} key */
  pieceOf(key) {
    return pieceOf(layoutOf(this.#board), key);
  }

  /** What I and the others are dragging. */
  get drags() {
    const { me = "" } = this.#page.store;
    const all = othersDrags(this.#page.store);
    if (this.held) {
      const pieces = this.#carried(this.held.key).flatMap(({ members }) => members);
      all.push({ player: me, ...this.held, pieces });
    }
    return all;
  }

  /** @param {string} key its own group comes first */
  #carried(key) {
    const others = this.selected.has(key) ? [...this.selected] : [];
    const keys = [key, ...others.filter((other) => !this.#rivalFor(other))];
    return [...new Set(keys.map((each) => this.pieceOf(each).group))];
  }

  /** @param {Piece[]} pieces with the rest of their groups, unless those are locked */
  select(pieces) {
    const groups = new Set(
      pieces
        .map(({ key }) => this.pieceOf(key))
        .filter((piece) => !isLocked(piece))
        .map(({ group }) => group),
    );
    const keys = [...groups].flatMap(({ members }) => members.map(({ key }) => key));
    if (keys.length === this.selected.size && keys.every((key) => this.selected.has(key))) return;
    this.selected = new Set(keys);
    this.#onChange();
  }

  get selectedPieces() {
    return [...this.selected].map((key) => this.pieceOf(key));
  }

  /** Whether the selection is just one piece or group. */
  get hasOneSelected() {
    return new Set(this.selectedPieces.map(({ group }) => group)).size === 1;
  }

  /** @param {string} key */
  toggle(key) {
    const { group } = this.pieceOf(key);
    const others = this.selectedPieces.filter((piece) => piece.group !== group);
    this.select(this.selected.has(key) ? others : [...others, ...group.members]);
  }

  /** @param {string} key @returns {boolean} whether it could be had */
  take(key) {
    const piece = this.pieceOf(key);
    const rival = this.#rivalFor(key);
    if (rival) toast(t("{name} has that piece.", { name: rival }));
    if (rival || isLocked(piece) || !this.#page.store.me) return false;
    this.held = { key, to: { x: piece.x, y: piece.y, turn: piece.turn } };
    this.#report();
    return true;
  }

  /** @type {(x: number, y: number) => void} It stops at the table's edge. */
  moveTo(x, y) {
    if (!this.held) return;
    this.held = { key: this.held.key, to: this.#keptOnTable({ x, y, turn: this.held.to.turn }) };
    this.#report();
  }

  /** @type {(pose: Pose) => Pose} */
  #keptOnTable({ x, y, turn }) {
    const { rows, cols, margin } = this.#board;
    /** @type {(at: number, side: number) => number} */
    const kept = (at, side) => inHundredths(Math.max(-margin, Math.min(side - 1 + margin, at)));
    return { x: kept(x, cols), y: kept(y, rows), turn };
  }

  /** @param {string | undefined} key a piece to turn where it lies, if none is held */
  turn(key = [...this.selected][0]) {
    const isInHand = Boolean(this.held);
    if (!this.#board.rotation || (!isInHand && !(key && this.take(key))) || !this.held) return;
    if (this.#carried(this.held.key).length > 1) toast(t("Pieces are turned one at a time."));
    else this.held = { ...this.held, to: { ...this.held.to, turn: (this.held.to.turn + 1) % 4 } };
    if (isInHand) this.#report();
    else this.drop();
  }

  /** The piece shows where it was dropped until the server has said what snaps. */
  drop() {
    if (!this.held) return;
    const { key } = this.held;
    const piece = this.pieceOf(key);
    if (!isSamePose(piece, this.held.to)) {
      const to = this.#keptOnTable(this.held.to);
      const [own, ...others] = this.#carried(key).map(({ head }) => this.pieceOf(head));
      const { rotation } = this.#board;
      const { turn, ...ofHead } = beside(to, piece.home, own.home);
      const moved = { [own.key]: { ...ofHead, ...(rotation && { turn }) } };
      for (const other of others) {
        const { x, y } = this.#keptOnTable({
          x: other.x + to.x - piece.x,
          y: other.y + to.y - piece.y,
          turn,
        });
        moved[other.key] = { x, y };
      }
      const along = others.length > 0 ? others.map((other) => other.key) : undefined;
      this.#page.send(
        { type: "move", piece: key, ...to, with: along },
        { board: { pieces: moved } },
      );
    }
    this.release();
  }

  release() {
    if (!this.held) return;
    this.held = undefined;
    this.#report();
  }

  /** The server shows me another's hold on my piece only if theirs came first. */
  #keepUp() {
    const rival = this.held && this.#rivalFor(this.held.key);
    if (rival) toast(t("{name} was quicker with that piece.", { name: rival }));
    if (rival || (this.held && isLocked(this.pieceOf(this.held.key)))) this.release();
    if (this.selected.size > 0) this.select(this.selectedPieces);
  }

  /** @param {string} key @returns {string | undefined} the name of whoever else holds its group */
  #rivalFor(key) {
    const { holdings, state } = this.#page.store;
    const piece = this.pieceOf(key);
    const [player] =
      [...holdings].find(([, held]) => this.pieceOf(held).group === piece.group) ?? [];
    return player && !isLocked(piece) ? state.players[player].name : undefined;
  }

  /** Tells the others at once, and then no more often than they need. */
  #report() {
    this.#onChange();
    this.#isReportDue = Boolean(this.#reportTimer);
    if (this.#isReportDue) return;
    this.#page.point(undefined, this.held?.key, this.held?.to);
    this.#reportTimer = setTimeout(() => {
      this.#reportTimer = undefined;
      if (this.#isReportDue) this.#report();
    }, REPORT_MILLIS);
  }
}
