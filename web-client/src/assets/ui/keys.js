/** The step that each arrow makes on a grid, by the key's name in lower case. */
export const ARROWS = new Map([
  ["arrowup", { rows: -1, columns: 0 }],
  ["arrowdown", { rows: 1, columns: 0 }],
  ["arrowleft", { rows: 0, columns: -1 }],
  ["arrowright", { rows: 0, columns: 1 }],
]);

/**
 * What a key does with Ctrl or ⌘ held.
 * @param {Pick<KeyboardEvent, "key" | "shiftKey">} press
 * @returns {"undo" | "redo" | undefined}
 */
export function shortcutOf({ key, shiftKey }) {
  const letter = key.toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/** @param {KeyboardEvent} event whether the key is for a field or a dialog, and not for the board */
export const isTyping = ({ target }) =>
  target instanceof Element && target.closest("input, select, textarea, dialog") !== null;
