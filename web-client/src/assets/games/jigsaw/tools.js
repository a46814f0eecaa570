/** @import { PlayPage } from "../../types.js" */
import { askFirst, SOLVE } from "../../ui/confirm.js";
import { element, ticking, toolKey } from "../../ui/dom.js";

const STEP_MILLIS = 900;

/**
 * The buttons under the tray, and the switches that three of them hold.
 *
 * @param {PlayPage} page
 * @param {{onTurn: () => void, onNumbers: (shown: boolean) => void, onChange: () => void}} listener
 */
export function makeTools({ store, send }, { onTurn, onNumbers, onChange }) {
  const switches = { bordersOnly: false, numbers: false, solving: false };

  const keepStepping = ticking(STEP_MILLIS, () => {
    if (switches.solving && store.unanswered.length === 0) send({ type: "step" });
    return switches.solving;
  });

  function startSolving() {
    switches.solving = true;
    keepStepping();
    onChange();
  }

  /** @type {(symbol: string, name: string, run: () => unknown) => HTMLElement} */
  const tool = (symbol, name, run) =>
    toolKey(symbol, name, () => {
      run();
      onChange();
    });
  const borders = tool("cell", "Borders", () => (switches.bordersOnly = !switches.bordersOnly));
  const numbers = tool("number", "Numbers", () =>
    onNumbers((switches.numbers = !switches.numbers)),
  );
  const solve = tool("play", "Solve", () =>
    switches.solving ? (switches.solving = false) : askFirst(SOLVE, startSolving),
  );

  return {
    switches,
    element: element(
      "div",
      { class: "keypad jigsaw-tools for-players" },
      tool("turn", "Turn", onTurn),
      borders,
      numbers,
      tool("undo", "Undo", () => send({ type: "undo" })),
      tool("redo", "Redo", () => send({ type: "redo" })),
      tool("next", "Step", () => send({ type: "step" })),
      solve,
    ),
    show() {
      switches.solving &&= store.state.status === "playing";
      borders.setAttribute("aria-pressed", String(switches.bordersOnly));
      numbers.setAttribute("aria-pressed", String(switches.numbers));
      solve.setAttribute("aria-pressed", String(switches.solving));
    },
  };
}
