/** @import { Place } from "../../../canvas/cells.js" */
/** @import { PlayPage } from "../../../types.js" */
/** @import { PieceImages } from "./piece-images.js" */
import { nameOf } from "../../../canvas/cells.js";
import { t } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { toast } from "../../../ui/toast.js";
import { fits, piecesOf } from "./layout.js";
import { SPAN } from "./piece-images.js";
import { copyOnto } from "./tray.js";

const DRAG_SLOP = 6;
const SLIDE_MILLIS = 220;
const SMALLEST_DRAGGED_PIXELS = 80;

/**
 * @typedef {object} Dependencies
 * @property {PieceImages} images
 * @property {(event: MouseEvent) => Place | undefined} placeUnder
 * @property {() => number} cellPixels
 * @property {(key: string) => Element | undefined} slotOf
 * @property {() => void} onChange
 */

/**
 * The piece that I have chosen or am dragging, and how I have turned each piece. Only a drag keeps
 * a piece from the others, since a choice can last for as long as its player is away.
 */
export class HeldPiece {
  /** @type {string | undefined} */
  key;
  /** @type {Place | undefined} The cell that I am over. */
  over;
  /** @type {HTMLCanvasElement | undefined} The piece under the pointer, while it is dragged. */
  dragged;
  #page;
  #dependencies;
  /** @type {Map<string, number>} Counted on past 3, so that a turn always animates clockwise. */
  #turns = new Map();
  #drag = new AbortController();

  /**
   * @param {PlayPage} page
   * @param {Dependencies} dependencies
   */
  constructor(page, dependencies) {
    this.#page = page;
    this.#dependencies = dependencies;
    page.store.subscribe(() => this.#yieldToRivals());
    page.store.onDiff(({ by, patch }) => {
      if (by !== page.store.me && this.key && patch.board?.pieces?.[this.key]) this.#lose(by ?? "");
    });
  }

  /** @param {string} key */
  turnOf(key) {
    return this.#turns.get(key) ?? 0;
  }

  /** Who else holds which piece. */
  holders() {
    return new Map([...this.#page.store.holdings].map(([player, key]) => [key, player]));
  }

  /** @param {string} key @returns {boolean} whether it could be had */
  take(key) {
    const { state, me } = this.#page.store;
    const holder = this.holders().get(key);
    if (holder) toast(t("{name} has that piece.", { name: state.players[holder].name }));
    if (holder || !me || key === "k1" || state.status !== "playing") return false;
    const { turn } = piecesOf(state)[key];
    if (turn !== undefined && key !== this.key) this.#turns.set(key, turn);
    this.key = key;
    this.#announce();
    return true;
  }

  turn() {
    if (!this.key) return;
    this.#turns.set(this.key, this.turnOf(this.key) + 1);
    this.dragged?.style.setProperty("--turn", `${this.turnOf(this.key)}`);
    this.#dependencies.onChange();
  }

  /** @param {Place | undefined} place */
  hover(place) {
    if (place?.row === this.over?.row && place?.column === this.over?.column) return;
    this.over = place;
    this.#announce();
  }

  /**
   * Follows a press on a piece. If it turns out to be a tap on the chosen one, that turns it.
   *
   * @type {(key: string, press: PointerEvent) => boolean}
   */
  grab(key, press) {
    const wasChosen = key === this.key;
    if (!this.take(key)) return false;
    this.#drag.abort();
    this.#drag = new AbortController();
    const { signal } = this.#drag;
    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) => void} */
    const on = (type, listener) =>
      addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), {
        signal,
      });

    on("pointermove", (event) => {
      const moved = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (this.dragged || moved > DRAG_SLOP) this.#dragTo(key, event);
    });
    on("pointerup", (event) => {
      this.#drag.abort();
      if (this.dragged) this.drop(this.#dependencies.placeUnder(event));
      else if (wasChosen) this.turn();
    });
    on("pointercancel", () => this.release());
    return true;
  }

  /** @type {(key: string, event: PointerEvent) => void} Only a transform changes from frame to frame. */
  #dragTo(key, event) {
    if (!this.dragged) {
      const bitmap = this.#dependencies.images.bitmap(key);
      this.dragged = element("canvas", {
        class: "dragged",
        width: `${bitmap.width}`,
        height: `${bitmap.width}`,
      });
      copyOnto(this.dragged, bitmap);
      this.dragged.style.setProperty(
        "--size",
        `${Math.max(SMALLEST_DRAGGED_PIXELS, SPAN * this.#dependencies.cellPixels())}px`,
      );
      this.dragged.style.setProperty("--turn", `${this.turnOf(key)}`);
      document.body.append(this.dragged);
      this.#announce();
    }
    this.dragged.style.translate = `${event.clientX}px ${event.clientY}px`;
    this.hover(this.#dependencies.placeUnder(event));
  }

  /** @param {Place | undefined} place off the board, a piece goes back to the tray */
  drop(place) {
    const { key, dragged } = this;
    const { store, send } = this.#page;
    if (!key) return;
    const turn = this.turnOf(key) % 4;
    if (place && fits(store.state, key, place, turn)) {
      const move = { cell: nameOf(place), turn };
      send(
        { type: "place", piece: key, ...move },
        { board: { pieces: { [key]: { ...move, by: store.me } } } },
        () => {
          this.#slideBack(key, dragged);
          return false;
        },
      );
      dragged?.remove();
      this.dragged = undefined;
    } else if (place) {
      toast(t("It does not fit there that way round. Tap it, right-click or press R to turn it."));
      this.#slideBack(key, dragged);
      this.dragged = undefined;
      return this.#announce();
    } else if (piecesOf(store.state)[key].cell) {
      send(
        { type: "lift", piece: key },
        { board: { pieces: { [key]: { cell: null, turn: null, by: null } } } },
      );
    }
    this.release();
  }

  release() {
    this.#drag.abort();
    if (this.key) this.#slideBack(this.key, this.dragged);
    this.key = this.dragged = this.over = undefined;
    this.#announce();
  }

  /** @type {(key: string, dragged: HTMLElement | undefined) => void} */
  #slideBack(key, dragged) {
    if (!dragged) return;
    const home = this.#dependencies.slotOf(key)?.getBoundingClientRect();
    const target = home?.width
      ? { translate: `${home.x + home.width / 2}px ${home.y + home.height / 2}px` }
      : {};
    document.body.append(dragged);
    dragged.animate(
      { ...target, scale: 0.5, opacity: 0.2 },
      { duration: SLIDE_MILLIS, easing: "ease-in" },
    ).onfinish = () => dragged.remove();
  }

  /** A drag wins over a choice. If two drag one piece in the same moment, the earlier seat keeps it. */
  #yieldToRivals() {
    const rival = this.holders().get(this.key ?? "");
    if (!rival) return;
    const satEarlier = Number(rival.slice(1)) < Number(this.#page.store.me?.slice(1));
    if (satEarlier || !this.dragged) this.#lose(rival);
  }

  /** @param {string} rival */
  #lose(rival) {
    const { name } = this.#page.store.state.players[rival];
    toast(t("{name} was quicker with that piece.", { name }));
    this.release();
  }

  #announce() {
    this.#page.point(this.over && nameOf(this.over), this.dragged && this.key);
    this.#dependencies.onChange();
  }
}
