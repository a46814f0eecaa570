/** The step that each arrow makes on a grid, by the key's name in lower case. */
export const ARROWS = new Map([
  ["arrowup", { rows: -1, columns: 0 }],
  ["arrowdown", { rows: 1, columns: 0 }],
  ["arrowleft", { rows: 0, columns: -1 }],
  ["arrowright", { rows: 0, columns: 1 }],
]);

/**
 * @typedef {Pick<KeyboardEvent, "key" | "code" | "shiftKey">
 *   & Partial<Pick<KeyboardEvent, "getModifierState">>} Press
 */

/**
 * A key's name in lower case. A letter of another script, such as Cyrillic, counts as the Latin
 * letter that shares its key.
 * @param {Press} press
 */
export function nameOfKey({ key, code }) {
  const foreign = /[^\p{ASCII}\p{Script=Latin}]/u.test(key) && /^Key[A-Z]$/.test(code);
  return (foreign ? code.slice(-1) : key).toLowerCase();
}

/**
 * The digit from 0 to 9 that a key stands for on any layout, and whether Shift was added to it.
 * @param {Press} press
 * @returns {{digit: number, shifted: boolean} | undefined}
 */
export function digitOf(press) {
  const { key, code, shiftKey } = press;
  const onPad = /^Numpad/.test(code);
  // On an AZERTY keyboard, Shift is how a digit of the top row is typed.
  if (/^\d$/.test(key)) return { digit: Number(key), shifted: shiftKey && onPad };
  if (!/^(Digit|Numpad)\d$/.test(code)) return undefined;
  const digit = Number(code.slice(-1));
  if (!onPad) return { digit, shifted: shiftKey };
  // Windows hides Shift from the pad: all that shows is an arrow, although Num Lock is on.
  return shiftKey || press.getModifierState?.("NumLock") ? { digit, shifted: true } : undefined;
}

/** @param {Press} press a Mac's delete key is Backspace */
export const isDelete = ({ key }) => key === "Delete" || key === "Backspace";

/**
 * What a key does with Ctrl or ⌘ held.
 * @param {Press} press
 * @returns {"undo" | "redo" | undefined}
 */
export function shortcutOf(press) {
  const letter = nameOfKey(press);
  if (letter === "z") return press.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/** @param {KeyboardEvent} event whether the key is for a field or a dialog, and not for the board */
export const isTyping = ({ target }) =>
  target instanceof Element && target.closest("input, select, textarea, dialog") !== null;
