// Colours that follow the device's light or dark setting. CSS reads them as they are, through
// the two switches in base.css.

/** @type {(light: string, dark: string) => string} */
export const lightDark = (light, dark) => `var(--if-light, ${light}) var(--if-dark, ${dark})`;

/** For letters on a patch of a player's colour. */
export const ON_COLOUR = lightDark("#fff", "#14181f");

const DARK = "(prefers-color-scheme: dark)";
const darkMode = globalThis.matchMedia?.(DARK);

/** Chromium tells a query's listeners nothing of a change that was read from it first. */
const darkModeEvents = globalThis.matchMedia?.(DARK);

/** @param {string} colour as a canvas needs it: the one of the two that applies now */
export function inTheme(colour) {
  const both = /^var\(--if-light, (.+)\) var\(--if-dark, (.+)\)$/.exec(colour);
  return both ? both[darkMode?.matches ? 2 : 1] : colour;
}

/** @param {() => void} listener */
export const onThemeChange = (listener) => darkModeEvents?.addEventListener("change", listener);
