/** Each is dark enough to write with on white. None is red, which means a conflict. */
const PALETTE = [
  "#1d5fd1",
  "#0b7a4b",
  "#8a36c9",
  "#b35c00",
  "#087a92",
  "#b82c8f",
  "#667000",
  "#7a5238",
];

const GOLDEN_ANGLE = 137.5;

/** @param {string} player such as "p3" */
export function colourOf(player) {
  const index = Number(player.slice(1)) - 1;
  return PALETTE[index] ?? `hsl(${30 + ((index * GOLDEN_ANGLE) % 290)} 70% 32%)`;
}

/**
 * Makes a player's colour the element's `--player`.
 * @template {HTMLElement} T
 * @param {T} target
 * @param {string} player
 */
export function inColourOf(target, player) {
  target.style.setProperty("--player", colourOf(player));
  return target;
}
