import { t } from "../language/translate.js";
import { problemOf } from "./format.js";

// eslint-disable-next-line no-restricted-syntax -- Matched against the untranslated refusal.
const NEEDS_KEY = "only those who know this server's key can start a game here";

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
    await withKey(action);
  } catch (failure) {
    report(problemOf(failure));
  } finally {
    working = false;
    button.removeAttribute("aria-busy");
  }
}

/**
 * Runs an action. If the server refuses it for want of its key, asks for that, and runs it once more.
 *
 * @param {() => Promise<unknown>} action fails with an Error whose cause is the refusal
 * @param {() => void} [onKey] runs before the second try
 */
export async function withKey(action, onKey) {
  try {
    await action();
  } catch (failure) {
    if (/** @type {{cause?: {key?: string}}} */ (failure).cause?.key !== NEEDS_KEY) throw failure;
    // eslint-disable-next-line no-restricted-syntax -- Most servers have no key, and never need it.
    const { obtainKey } = await import("./key-dialog.js").catch((cause) => {
      throw new Error(t("part of this page could not be loaded; reload it"), { cause });
    });
    if (!(await obtainKey())) throw failure;
    onKey?.();
    await action();
  }
}
