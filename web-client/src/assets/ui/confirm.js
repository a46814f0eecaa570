import { byId } from "./dom.js";

/** @typedef {{heading: string, text: string, yes: string, dangerous?: boolean}} Question */

/** @type {Question} */
export const GO_BACK = {
  heading: "Go back for everyone?",
  text: "Everyone's later moves come off the board. Undo brings them back.",
  yes: "Go back",
};

/** @type {Question} */
export const SOLVE = {
  heading: "Let the solver finish it?",
  text: "It fills in the board that everyone shares, a step at a time. You can pause it, and undo its steps.",
  yes: "Start solving",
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
