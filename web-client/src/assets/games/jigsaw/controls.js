// What slots and the table have in common among their keys and buttons.
import { t } from "../../language/translate.js";
import { element, toolKey } from "../../ui/dom.js";
import { ARROWS, isTyping, nameOfKey, shortcutOf } from "../../ui/keys.js";

/** @import { PlayPage } from "../../types.js" */

/** @typedef {(() => unknown) | undefined} Action */

/**
 * @param {Pick<PlayPage, "store" | "send">} page
 * @param {(arrow: {rows: number, columns: number}, isShifted: boolean) => void} onArrow
 * @param {(boardHasFocus: boolean) => Record<string, Action>} others by their names in lower case
 */
export function onKeys({ store, send }, onArrow, others) {
  /** @type {(event: KeyboardEvent) => Action} */
  function actionOf(event) {
    // With Alt, an arrow is the browser's Back or Forward.
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) {
      const type = shortcutOf(event);
      return type && (() => send({ type }));
    }
    const name = nameOfKey(event);
    const arrow = ARROWS.get(name);
    if (arrow) return () => onArrow(arrow, event.shiftKey);
    return others(event.target instanceof HTMLCanvasElement)[name];
  }

  addEventListener("keydown", (event) => {
    const action = !isTyping(event) && store.me && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @type {(send: PlayPage["send"], first: (HTMLElement | undefined)[], second: HTMLElement[]) => HTMLElement} Two rows, which begin with Undo and Redo. */
export const toolRows = (send, first, second) =>
  element(
    "div",
    { class: "keypad jigsaw-tools for-players" },
    element(
      "div",
      {},
      toolKey("undo", t("Undo // short"), () => send({ type: "undo" })),
      toolKey("redo", t("Redo // short"), () => send({ type: "redo" })),
      ...first,
    ),
    element("div", {}, ...second),
  );
