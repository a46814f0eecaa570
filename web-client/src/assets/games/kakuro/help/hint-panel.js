/** @import { Hint, ExplanationPage } from "./explanation.js" */
/** @import { Puzzle } from "../board/puzzle.js" */
import { t } from "../../../language/translate.js";
import { button, element, iconButton } from "../../../ui/dom.js";
import { mistakePage, pagesOf } from "./explanation.js";

/** @typedef {{label: string, run: () => void}} Action */
/** @typedef {{title: string, text: string, tone?: "good" | "bad", action?: Action}} Notice */

/** Shows a notice, or a hint's explanation that can be read a page at a time. */
export class HintPanel {
  element = element("section", { class: "explanation", role: "status", hidden: "" });
  /** Called when the reader closes it. */
  onDismiss = () => {};
  #puzzle;
  #onChange;
  /** @type {ExplanationPage[]} */
  #pages = [];
  #index = 0;
  /** @type {Action[]} The main one last. */
  #actions = [];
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
    this.#reset([], action && [action]);
    this.#render(title, [text], tone);
  }

  /** @type {(hint: Hint, actions?: Action[]) => void} */
  explain(hint, actions) {
    this.#reset(pagesOf(hint, this.#puzzle), actions);
    this.#turnTo(0);
  }

  turnToLast() {
    this.#turnTo(this.#pages.length - 1);
  }

  /** @param {Record<string, number>} wrong the digits of a mistake, by cell */
  pointOut(wrong) {
    this.#reset([mistakePage(wrong)]);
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

  /** @type {(pages: ExplanationPage[], actions?: Action[]) => void} */
  #reset(pages, actions = []) {
    this.stopAdvancing();
    this.#pages = pages;
    this.#index = 0;
    this.#actions = actions;
  }

  /** @param {number} index */
  #turnTo(index) {
    this.#index = index;
    const page = this.#pages[index];
    this.#render(page.title, wordsOf(page), page.wrong && "bad");
  }

  /** @type {(title: string, parts: (Node | string)[], tone?: string) => void} */
  #render(title, parts, tone = "") {
    const focused = this.element.querySelector(":focus")?.textContent;
    const actions = this.#actions.map(({ label, run }, index, all) =>
      button({ class: index === all.length - 1 ? "primary" : "" }, run, label),
    );
    const close = iconButton(t("Close"), "close", () => {
      this.onDismiss();
      this.close();
    });
    this.element.replaceChildren(
      element("h2", {}, title),
      close,
      element("p", {}, ...parts),
      element("footer", {}, ...this.#pager(), element("div", {}, ...actions)),
    );
    // So that Next step can be pressed again and again from the keyboard.
    actions.find(({ textContent }) => textContent === focused)?.focus();
    this.element.dataset.tone = tone;
    this.element.hidden = false;
    this.#onChange();
  }

  /** @param {1 | -1} by the pager is made anew, and would otherwise lose the keyboard's focus */
  #leaf(by) {
    const hadFocus = this.element.querySelector(":focus-visible");
    this.#turnTo(this.#index + by);
    const open = [...this.element.querySelectorAll("button")].filter((it) =>
      it.matches("footer > :enabled"),
    );
    if (hadFocus) open.at(by < 0 ? 0 : -1)?.focus();
  }

  #pager() {
    const count = this.#pages.length;
    if (count < 2) return [];
    const back = iconButton(t("Earlier reason"), "back", () => this.#leaf(-1));
    const next = iconButton(t("Next reason"), "next", () => this.#leaf(1));
    back.disabled = this.#index === 0;
    next.disabled = this.#index === count - 1;
    const place = t("{page} of {pages} // short", { page: this.#index + 1, pages: count });
    return [back, element("span", {}, place), next];
  }
}

/** @param {ExplanationPage} page */
export const wordsOf = ({ words }) =>
  words.flatMap((word) =>
    typeof word === "string" ? withWideStops(word) : element("b", { class: "letter" }, word.letter),
  );

/** @param {string} text sentences end and begin with digits, and "9. 29" must not read as one */
const withWideStops = (text) =>
  text
    .split(". ")
    .flatMap((part, index) =>
      index ? [".", element("span", { class: "stop" }, " "), part] : part,
    );
