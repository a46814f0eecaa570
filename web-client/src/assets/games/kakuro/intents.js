import { ARROWS, shortcutOf } from "../../ui/keys.js";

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
  ["1 to 9", "Write a digit"],
  ["Shift 1 to 9", "Pencil it, or write while the pencil is on"],
  ["P", "Pencil on or off"],
  ["Delete", "Erase"],
  ["Arrows", "Move, over black cells"],
  ["Tab, Shift Tab", "Next run, previous run"],
  ["Esc", "Leave the grid, for the buttons"],
  ["Ctrl/⌘ Z, Y", "Undo, redo"],
  ["C, A", "Candidates of this cell, of all"],
  ["K, H, S", "Check, hint, solve"],
];

/** @type {Map<string, Intent>} */
const PLAIN_KEYS = new Map([
  ["backspace", { kind: "erase" }],
  ["delete", { kind: "erase" }],
  ["0", { kind: "erase" }],
  ["p", { kind: "pencil" }],
  ["c", { kind: "help", topic: "cell" }],
  ["a", { kind: "help", topic: "all" }],
  ["k", { kind: "help", topic: "check" }],
  ["h", { kind: "help", topic: "hint" }],
  ["s", { kind: "help", topic: "solve" }],
]);

/**
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">} press
 * @returns {Intent | undefined}
 */
export function intentOfKey({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
  const letter = key.toLowerCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    const kind = shortcutOf({ key, shiftKey });
    return kind && { kind };
  }
  if (letter === "tab") return { kind: "run", by: shiftKey ? -1 : 1 };
  // On an AZERTY keyboard, Shift is how a digit is typed, and does not ask for the pencil.
  if (/^[1-9]$/.test(key))
    return { kind: "digit", digit: Number(key), otherTool: shiftKey && code.startsWith("Numpad") };
  if (code === "Digit0") return { kind: "erase" };
  // With Num Lock off, the pad's keys are arrows.
  const digitKey = (shiftKey ? /^(?:Digit|Numpad)([1-9])$/ : /^Digit([1-9])$/).exec(code);
  if (digitKey) return { kind: "digit", digit: Number(digitKey[1]), otherTool: shiftKey };
  const arrow = ARROWS.get(letter);
  return arrow ? { kind: "step", ...arrow } : PLAIN_KEYS.get(letter);
}
