import { byId } from "./dom.js";

const SHOWN_MILLIS = 4000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {string} text a passing message, which replaces the one before */
export function toast(text) {
  const shown = byId("toast");
  shown.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => shown.replaceChildren(), SHOWN_MILLIS);
}
