/** @import { Press } from "../../../ui/keys.js" */
import { t } from "../../../language/translate.js";
import { ARROWS, digitOf, isDelete, nameOfKey, shortcutOf } from "../../../ui/keys.js";

/**
 * What a player means by a key, a button or a tap.
 * @typedef {{kind: "digit", digit: number, otherTool?: boolean}
 *   | {kind: "step", rows: number, columns: number}
 *   | {kind: "run", by: 1 | -1}
 *   | {kind: "select", row: number, column: number}
 *   | {kind: "help", topic: "cell" | "all" | "check" | "hint" | "solve"}
 *   | {kind: "erase" | "pencil" | "undo" | "redo"}} Intent
 */

export const KEYS = [
  [t("1 to 9 // the keys"), t("Write a digit")],
  [t("Shift 1 to 9 // the keys"), t("Pencil it, or write while the pencil is on // a digit")],
  ["P", t("Pencil on or off")],
  [t("Delete // the key"), t("Erase // what a key does")],
  [t("Arrows // the keys"), t("Move, over black cells")],
  [t("Tab, Shift Tab // the keys"), t("Next run, previous run")],
  [t("Esc // the key"), t("Leave the grid, for the buttons")],
  [t("Ctrl/⌘ Z, Y // the keys"), t("Undo, redo")],
  ["C, A", t("Candidates of this cell, of all")],
  ["K, H, S", t("Check, hint, solve")],
];

/** @type {Map<string, Intent>} */
const PLAIN_KEYS = new Map([
  ["p", { kind: "pencil" }],
  ["c", { kind: "help", topic: "cell" }],
  ["a", { kind: "help", topic: "all" }],
  ["k", { kind: "help", topic: "check" }],
  ["h", { kind: "help", topic: "hint" }],
  ["s", { kind: "help", topic: "solve" }],
]);

/**
 * @param {Press & Pick<KeyboardEvent, "ctrlKey" | "metaKey" | "altKey">} press
 * @returns {Intent | undefined}
 */
export function intentOfKey(press) {
  if (press.altKey) return undefined;
  if (press.ctrlKey || press.metaKey) {
    const kind = shortcutOf(press);
    return kind && { kind };
  }
  const typed = digitOf(press);
  if (typed?.digit === 0 || isDelete(press)) return { kind: "erase" };
  if (typed) return { kind: "digit", digit: typed.digit, otherTool: typed.shifted };
  const name = nameOfKey(press);
  if (name === "tab") return { kind: "run", by: press.shiftKey ? -1 : 1 };
  const arrow = ARROWS.get(name);
  return arrow ? { kind: "step", ...arrow } : PLAIN_KEYS.get(name);
}
