/** @import { Piece } from "./layout.js" */
/** @import { PieceImages } from "./piece-images.js" */
import { t } from "../../../language/translate.js";
import { inColourOf } from "../../../ui/colours.js";
import { element } from "../../../ui/dom.js";
import { describeEdges } from "./describe.js";

const THUMB_PIXELS = 150;

/** @type {(canvas: HTMLCanvasElement, bitmap: HTMLCanvasElement) => void} */
export function copyOnto(canvas, bitmap) {
  canvas.getContext("2d")?.clearRect(0, 0, canvas.width, canvas.height);
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
}

/** The loose pieces. Each is painted when it first scrolls into view. */
export class Tray {
  element = element("div", {
    class: "tray for-players",
    role: "group",
    "aria-label": t("Loose pieces"),
  });
  /** @type {Map<string, HTMLElement>} */
  #slots = new Map();
  #watcher;

  /**
   * @param {Record<string, Piece>} pieces
   * @param {PieceImages} images
   */
  constructor(pieces, images) {
    this.#watcher = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        const canvas = /** @type {HTMLCanvasElement} */ (target.firstChild);
        canvas.width = canvas.height = THUMB_PIXELS;
        copyOnto(canvas, images.bitmap(target.getAttribute("data-piece") ?? ""));
        this.#watcher.unobserve(target);
      }
    });
    for (const key of Object.keys(pieces)) {
      const attributes = {
        type: "button",
        "data-piece": key,
        "aria-label": t("Piece {number}", { number: key.slice(1) }),
      };
      this.#slots.set(
        key,
        element("button", attributes, element("canvas", { width: "1", height: "1" })),
      );
    }
    this.element.append(...this.#slots.values());
    this.repaint();
  }

  repaint() {
    for (const slot of this.#slots.values()) this.#watcher.observe(slot);
  }

  /** @param {string} key */
  slot(key) {
    return this.#slots.get(key);
  }

  /**
   * @param {Record<string, Piece>} pieces
   * @param {{bordersOnly: boolean, chosen?: string, lit: string[], turnOf: (key: string) => number, holders: Map<string, string>}} ui
   */
  show(pieces, { bordersOnly, chosen, lit, turnOf, holders }) {
    for (const [key, slot] of this.#slots) {
      const { cell, sides } = pieces[key];
      const hidden = Boolean(cell) || (bordersOnly && !sides.includes(0) && !lit.includes(key));
      const holder = holders.get(key);
      const shown = `${hidden} ${key === chosen} ${turnOf(key)} ${holder} ${lit.includes(key)}`;
      if (slot.dataset.shown === shown) continue;
      slot.dataset.shown = shown;
      slot.hidden = hidden;
      slot.setAttribute("aria-description", describeEdges(sides, turnOf(key)));
      slot.setAttribute("aria-pressed", String(key === chosen));
      slot.style.setProperty("--turn", `${turnOf(key)}`);
      slot.classList.toggle("lit", lit.includes(key));
      slot.classList.toggle("held", Boolean(holder));
      if (holder) inColourOf(slot, holder);
    }
  }
}
