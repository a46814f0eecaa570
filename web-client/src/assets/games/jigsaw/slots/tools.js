/** @import { PlayPage } from "../../../types.js" */
import { t } from "../../../language/translate.js";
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
  const borders = tool(
    "corner",
    t("Edges // short, show only the border pieces"),
    () => (switches.bordersOnly = !switches.bordersOnly),
  );
  const numbers = tool("number", t("Numbers // short, show those of the pieces’ edges"), () =>
    onNumbers((switches.numbers = !switches.numbers)),
  );
  const own = [
    tool("undo", t("Undo // short"), () => send({ type: "undo" })),
    tool("redo", t("Redo // short"), () => send({ type: "redo" })),
    tool("turn", t("Turn // short, a jigsaw piece"), onTurn),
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
