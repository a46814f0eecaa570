import { sentence } from "./format.js";

let working = false;

/**
 * Runs one request at a time for a button, which shows meanwhile that it is working.
 *
 * @param {HTMLElement} button
 * @param {(problem: string) => void} report is told of a failure, in a sentence
 * @param {() => Promise<unknown>} action
 */
export async function attempt(button, report, action) {
  if (working) return;
  working = true;
  button.setAttribute("aria-busy", "true");
  try {
    await action();
  } catch (failure) {
    report(sentence(/** @type {Error} */ (failure).message));
  } finally {
    working = false;
    button.removeAttribute("aria-busy");
  }
}
