/** @import { Intent } from "./intents.js" */
import { t } from "../../../language/translate.js";
import { element, icon, key, setText, toolKey } from "../../../ui/dom.js";
import { DIGITS } from "../board/puzzle.js";

/** @param {(intent: Intent) => void} act */
export const digitKeys = (act) =>
  DIGITS.map((digit) => key({ class: "digit" }, () => act({ kind: "digit", digit }), `${digit}`));

/**
 * @param {(intent: Intent) => void} act
 * @param {"all" | "hints" | "none"} help how much the game allows
 */
export function makeKeypad(act, help) {
  /** @type {(intent: Intent, symbol: string, name: string, tip: string) => HTMLElement} */
  const tool = (intent, symbol, name, tip) =>
    toolKey(symbol, name, () => act(intent), { title: tip });

  const digits = digitKeys(act);
  const pencil = tool(
    { kind: "pencil" },
    "pencil",
    t("Pencil // short, the tool for notes"),
    t("P, or Shift with a digit"),
  );
  const cell = tool(
    { kind: "help", topic: "cell" },
    "cell",
    t("Candidates // short, the digits that fit"),
    t("The digits that fit this cell (C)"),
  );
  const all = tool(
    { kind: "help", topic: "all" },
    "cells",
    t("All cells // short"),
    t("The digits that fit every cell (A)"),
  );
  const solve = tool(
    { kind: "help", topic: "solve" },
    "play",
    t("Solve // short"),
    t("Watch the solver work (S)"),
  );
  const helpers = [
    cell,
    all,
    tool(
      { kind: "help", topic: "check" },
      "check",
      t("Check // short, look for mistakes"),
      t("Is all well so far? (K)"),
    ),
    tool(
      { kind: "help", topic: "hint" },
      "hint",
      t("Hint // short"),
      t("Where to look next, and why (H)"),
    ),
    ...(help === "all" ? [solve] : []),
  ];
  const keypad = element(
    "div",
    { class: "keypad for-players", role: "group", "aria-label": t("Keypad") },
    ...digits,
    tool({ kind: "erase" }, "erase", t("Erase // short"), t("Delete // the key")),
    pencil,
    tool({ kind: "undo" }, "undo", t("Undo // short"), t("Ctrl+Z // the keys")),
    tool({ kind: "redo" }, "redo", t("Redo // short"), t("Ctrl+Y // the keys")),
    help !== "none" && element("div", { class: "helpers" }, ...helpers),
  );
  keypad.classList.toggle("with-helpers", help !== "none");

  return {
    element: keypad,
    /**
     * @param {object} state
     * @param {boolean} state.pencilling
     * @param {number[]} state.chosen the digits that the selected cell has, in the chosen tool
     * @param {number[]} [state.candidates] the selected cell's, if they are shown
     * @param {boolean} state.allCandidates
     * @param {boolean} state.solving
     */
    show({ pencilling, chosen, candidates, allCandidates, solving }) {
      keypad.classList.toggle("pencilling", pencilling);
      pencil.setAttribute("aria-pressed", String(pencilling));
      cell.setAttribute("aria-pressed", String(Boolean(candidates)));
      all.setAttribute("aria-pressed", String(allCandidates));
      if (solve.classList.contains("busy") !== solve.classList.toggle("busy", solving)) {
        solve.firstChild?.replaceWith(icon(solving ? "pause" : "play"));
        setText(
          /** @type {HTMLElement} */ (solve.lastChild),
          solving ? t("Pause // short") : t("Solve // short"),
        );
      }
      digits.forEach((button, index) => {
        button.classList.toggle("chosen", chosen.includes(index + 1));
        button.classList.toggle("ruled-out", candidates?.includes(index + 1) === false);
      });
    },
  };
}
