import { lightDark } from "./theme.js";

/**
 * Each can be written with, and none is red, which means a conflict. The first four differ in
 * lightness too, so they stay apart with any kind of colour blindness.
 */
export const PALETTE = [
  ["#1d5fd1", "#7fb2ff"],
  ["#9e5b00", "#ffbe3d"],
  ["#124a26", "#dcfff0"],
  ["#5e1070", "#e274ac"],
  ["#07748b", "#4fe3f0"],
  ["#a82682", "#ffb3d9"],
  ["#667000", "#b5d94a"],
  ["#67507a", "#b9a8e0"],
];

const GOLDEN_ANGLE = 137.5;

/** @param {string} player such as "p3" */
export function colourOf(player) {
  const index = Number(player.slice(1)) - 1;
  const hue = 30 + ((index * GOLDEN_ANGLE) % 290);
  const [light, dark] = PALETTE[index] ?? [`hsl(${hue} 70% 27%)`, `hsl(${hue} 70% 74%)`];
  return lightDark(light, dark);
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
