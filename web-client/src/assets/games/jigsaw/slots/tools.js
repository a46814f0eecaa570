/** @import { PlayPage } from "../../../types.js" */
import { element, toolKey } from "../../../ui/dom.js";

/**
 * The buttons under the tray, and the switches that two of them hold.
 *
 * @param {PlayPage} page
 * @param {{onTurn: () => void, onNumbers: (shown: boolean) => void, onChange: () => void}} listener
 * @param {HTMLElement[]} shared those that a table has too
 */
export function makeTools({ send }, { onTurn, onNumbers, onChange }, shared) {
  const switches = { bordersOnly: false, numbers: false };

  /** @type {(symbol: string, name: string, run: () => unknown) => HTMLElement} */
  const tool = (symbol, name, run) =>
    toolKey(symbol, name, () => {
      run();
      onChange();
    });
  const borders = tool("corner", "Edges", () => (switches.bordersOnly = !switches.bordersOnly));
  const numbers = tool("number", "Numbers", () =>
    onNumbers((switches.numbers = !switches.numbers)),
  );
  const own = [
    tool("undo", "Undo", () => send({ type: "undo" })),
    tool("redo", "Redo", () => send({ type: "redo" })),
    tool("turn", "Turn", onTurn),
    borders,
    numbers,
  ];

  return {
    switches,
    element: element(
      "div",
      { class: "keypad jigsaw-tools for-players" },
      element("div", {}, ...own),
      element("div", {}, ...shared),
    ),
    show() {
      borders.setAttribute("aria-pressed", String(switches.bordersOnly));
      numbers.setAttribute("aria-pressed", String(switches.numbers));
    },
  };
}
