/** @import { PlayPage } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { toolKey } from "../../../ui/dom.js";
import { toolRows } from "../controls.js";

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
  const turn = tool("turn", t("Turn // short, a jigsaw piece"), onTurn);

  return {
    switches,
    element: toolRows(send, [turn, borders, numbers], shared),
    show() {
      borders.setAttribute("aria-pressed", String(switches.bordersOnly));
      numbers.setAttribute("aria-pressed", String(switches.numbers));
    },
  };
}
