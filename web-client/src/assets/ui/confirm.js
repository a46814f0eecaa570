import { t } from "../language/translate.js";
import { byId } from "./dom.js";

/** @typedef {{heading: string, text: string, yes: string, dangerous?: boolean}} Question */

/** @type {Question} */
export const GO_BACK = {
  heading: t("Go back for everyone?"),
  text: t("Everyone’s later moves come off the board. Undo brings them back."),
  yes: t("Go back // to an earlier move"),
};

/** @type {Question} */
export const SOLVE = {
  heading: t("Let the solver finish it?"),
  text: t(
    "It fills in the board that everyone shares, a step at a time. You can pause it, and undo its steps.",
  ),
  yes: t("Start solving"),
};

/**
 * Asks before doing something that touches everyone's work.
 * @param {Question} question
 * @param {() => unknown} action
 */
export function askFirst({ heading, text, yes, dangerous }, action) {
  const agree = byId("confirm-yes");
  byId("confirm-heading").textContent = heading;
  byId("confirm-text").textContent = text;
  agree.textContent = yes;
  agree.className = dangerous ? "danger" : "primary";
  agree.onclick = action;
  byId("confirm", HTMLDialogElement).showModal();
}
