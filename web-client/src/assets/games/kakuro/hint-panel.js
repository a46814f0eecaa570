/** @import { Hint, ExplanationPage } from "./explanation.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { button, element, iconButton } from "../../ui/dom.js";
import { pagesOf } from "./explanation.js";

/** @typedef {{label: string, run: () => void}} Action */
/** @typedef {{title: string, text: string, tone?: "good" | "bad", action?: Action}} Notice */

/** Shows a notice, or a hint's explanation that can be read a page at a time. */
export class HintPanel {
  element = element("section", { class: "explanation", role: "status", hidden: "" });
  #puzzle;
  #onChange;
  /** @type {ExplanationPage[]} */
  #pages = [];
  #index = 0;
  /** @type {Action | undefined} */
  #action;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Puzzle} puzzle
   * @param {() => void} onChange
   */
  constructor(puzzle, onChange) {
    this.#puzzle = puzzle;
    this.#onChange = onChange;
  }

  /** @returns {ExplanationPage | undefined} what the board should light up */
  get page() {
    return this.#pages[this.#index];
  }

  /** @param {Notice} notice */
  notify({ title, text, tone, action }) {
    this.#reset([], action);
    this.#render(title, [text], tone);
  }

  /** @type {(hint: Hint, action?: Action) => void} */
  explain(hint, action) {
    this.#reset(pagesOf(hint, this.#puzzle), action);
    this.#turnTo(0);
  }

  close() {
    this.#reset([]);
    this.element.hidden = true;
    this.#onChange();
  }

  /**
   * Turns the pages at a reader's pace, from the one that is open.
   *
   * @param {number} speed
   * @param {() => void} [then] called when the last has been read
   */
  autoAdvance(speed, then) {
    this.stopAdvancing();
    this.#timer = setTimeout(
      () => {
        if (this.#index >= this.#pages.length - 1) return then?.();
        this.#turnTo(this.#index + 1);
        this.autoAdvance(speed, then);
      },
      (this.page?.readingMillis ?? 0) / speed,
    );
  }

  stopAdvancing() {
    clearTimeout(this.#timer);
  }

  /** @type {(pages: ExplanationPage[], action?: Action) => void} */
  #reset(pages, action) {
    this.stopAdvancing();
    this.#pages = pages;
    this.#index = 0;
    this.#action = action;
  }

  /** @param {number} index */
  #turnTo(index) {
    this.#index = index;
    const { title, words } = this.#pages[index];
    const parts = words.flatMap((word) =>
      typeof word === "string"
        ? withWideStops(word)
        : element("b", { class: "letter" }, word.letter),
    );
    this.#render(title, parts);
  }

  /** @type {(title: string, parts: (Node | string)[], tone?: string) => void} */
  #render(title, parts, tone = "") {
    const footer = [...this.#pager()];
    if (this.#action)
      footer.push(button({ class: "primary" }, this.#action.run, this.#action.label));
    const close = iconButton("Close", "close", () => this.close());
    this.element.replaceChildren(
      element("h2", {}, title),
      close,
      element("p", {}, ...parts),
      element("footer", {}, ...footer),
    );
    this.element.dataset.tone = tone;
    this.element.hidden = false;
    this.#onChange();
  }

  #pager() {
    const count = this.#pages.length;
    if (count < 2) return [];
    const back = iconButton("Earlier reason", "back", () => this.#turnTo(this.#index - 1));
    const next = iconButton("Next reason", "next", () => this.#turnTo(this.#index + 1));
    back.disabled = this.#index === 0;
    next.disabled = this.#index === count - 1;
    return [back, element("span", {}, `${this.#index + 1} of ${count}`), next];
  }
}

/** @param {string} text sentences end and begin with digits, and "9. 29" must not read as one */
const withWideStops = (text) =>
  text
    .split(". ")
    .flatMap((part, index) =>
      index ? [".", element("span", { class: "stop" }, " "), part] : part,
    );
