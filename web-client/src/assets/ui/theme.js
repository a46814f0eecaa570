// Colours that follow the device's light or dark setting. CSS reads them as they are.

/** @type {(light: string, dark: string) => string} */
export const lightDark = (light, dark) => `light-dark(${light}, ${dark})`;

/** For letters on a patch of a player's colour. */
export const ON_COLOUR = lightDark("#fff", "#14181f");

const darkMode = globalThis.matchMedia?.("(prefers-color-scheme: dark)");

/** @param {string} colour as a canvas needs it: the one of the two that applies now */
export function plain(colour) {
  const both = /^light-dark\((.+), (.+)\)$/.exec(colour);
  return both ? both[darkMode?.matches ? 2 : 1] : colour;
}

/** @param {() => void} listener */
export const onThemeChange = (listener) => darkMode?.addEventListener("change", listener);
