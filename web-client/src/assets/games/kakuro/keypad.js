/** @import { Intent } from "./intents.js" */
import { element, icon } from "../../dom.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {(intent: Intent) => void} act */
export function makeKeypad(act) {
  /** @type {(intent: Intent, attributes: Record<string, string>, ...label: (Node | string)[]) => HTMLElement} */
  const key = (intent, attributes, ...label) => {
    const button = element("button", { type: "button", ...attributes }, ...label);
    button.addEventListener("click", () => act(intent));
    // Focus stays on the board, so that keys and clicks can be mixed.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    return button;
  };

  /** @type {(kind: "erase" | "pencil" | "undo" | "redo", name: string, keys: string) => HTMLElement} */
  const tool = (kind, name, keys) =>
    key({ kind }, { class: `tool ${kind}`, title: keys }, icon(kind), element("span", {}, name));

  const digits = DIGITS.map((digit) =>
    key({ kind: "digit", digit }, { class: "digit" }, `${digit}`),
  );
  const pencil = tool("pencil", "Pencil", "P, or Shift with a digit");
  const keypad = element(
    "div",
    { class: "keypad for-players", role: "group", "aria-label": "Keypad" },
    ...digits,
    tool("erase", "Erase", "Delete"),
    pencil,
    tool("undo", "Undo", "Ctrl+Z"),
    tool("redo", "Redo", "Ctrl+Y"),
  );

  return {
    element: keypad,
    /**
     * @param {boolean} pencilling
     * @param {number[]} chosen the digits that the selected cell has, in the tool that is in hand
     */
    show(pencilling, chosen) {
      keypad.classList.toggle("pencilling", pencilling);
      pencil.setAttribute("aria-pressed", String(pencilling));
      digits.forEach((button, index) =>
        button.classList.toggle("chosen", chosen.includes(index + 1)),
      );
    },
  };
}
