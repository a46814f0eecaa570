/** @import { Hint } from "../help/explanation.js" */
import { inspect } from "../../../net/api.js";

/**
 * A puzzle part-way through, where a technique is the next step.
 *
 * @typedef {object} Position
 * @property {string[]} grid
 * @property {Record<string, number>} digits those placed so far
 * @property {Hint} hint it stops short of the digit
 * @property {Hint} step the same, ending with it
 * @property {number} digit
 * @property {Record<string, number>} answers every cell that the technique decides
 * @property {Record<string, number>} solution
 */

const TRIES_WHILE_BUSY = 3;

/** @type {Map<string, Promise<Position | undefined>>} By technique. */
const prepared = new Map();

/** @type {(technique: string, tries?: number) => Promise<Position>} */
const ask = (technique, tries = TRIES_WHILE_BUSY) =>
  inspect("kakuro", { technique }).catch((failure) =>
    failure.cause?.code === "busy" && tries > 1
      ? ask(technique, tries - 1)
      : Promise.reject(failure),
  );

/** @param {string} technique one can take seconds to make, so it is asked for while the learner reads */
export function preparePosition(technique) {
  if (prepared.has(technique)) return;
  prepared.set(
    technique,
    ask(technique).catch(() => undefined),
  );
}

/** @param {string} technique */
export async function takePosition(technique) {
  const early = prepared.get(technique);
  prepared.delete(technique);
  return (await early) ?? ask(technique);
}
