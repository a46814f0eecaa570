// My Dailies, which only this browser knows: those that are begun, and the results.

/** @import { Stored } from "./storage.js" */
import { addDays, FIRST_DAY, isDay } from "./days.js";
import { stored } from "./storage.js";

/** @typedef {"none" | "hints" | "solver"} Help */
/** @typedef {{millis?: number, score?: number, help: Help}} Finish it has a time or a score */

/**
 * My first finish of a game's Daily.
 * @typedef {Finish & {game: string, day: string, onTheDay: boolean, session?: string}} Result
 */

/** @type {Help[]} */
export const HELPS = ["none", "hints", "solver"];

/** @type {Stored<Result[]>} */
const results = stored(() => localStorage, "daily-results");

/** @type {(game: string, day: string) => Stored<string>} The unfinished session of that Daily. */
export const begunDaily = (game, day) => stored(() => localStorage, `daily-begun:${game}:${day}`);

/** @type {(watch: string) => Stored<boolean>} Whether I had a seat there before the finish. */
export const tookPart = (watch) => stored(() => localStorage, `daily-seat:${watch}`);

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * @param {any} value
 * @returns {value is Result}
 */
export const isResult = (value) =>
  typeof value?.game === "string" &&
  /^[\w-]{1,40}$/.test(value.game) &&
  isDay(value.day) &&
  value.day >= FIRST_DAY &&
  HELPS.includes(value.help) &&
  typeof value.onTheDay === "boolean" &&
  (value.score === undefined
    ? isCount(value.millis)
    : isCount(value.score) && value.millis === undefined);

export function allResults() {
  const kept = results.get();
  return Array.isArray(kept) ? kept.filter(isResult) : [];
}

/** @param {string} game */
export const resultsOf = (game) => allResults().filter((result) => result.game === game);

/**
 * Adds the results of days that have none. One that is here stays as it is, except that it joins
 * the streak if that day was solved in time elsewhere.
 *
 * @param {Result[]} here
 * @param {Result[]} arriving
 */
export function merged(here, arriving) {
  const byDay = new Map(here.map((result) => [`${result.game} ${result.day}`, result]));
  let changes = 0;
  for (const result of arriving) {
    const key = `${result.game} ${result.day}`;
    const known = byDay.get(key);
    if (known && (known.onTheDay || !result.onTheDay)) continue;
    byDay.set(key, known ? { ...known, onTheDay: true } : result);
    changes++;
  }
  return { all: [...byDay.values()], changes };
}

/**
 * @param {Result[]} arriving
 * @returns {boolean} whether the browser has kept them
 */
export function addResults(arriving) {
  const { all, changes } = merged(allResults(), arriving);
  if (changes > 0) results.set(all);
  return merged(allResults(), arriving).changes === 0;
}

/**
 * Runs of days that were each solved on the day. The current one lives on until today is over.
 * @param {Result[]} ofOneGame
 * @param {string} today
 */
export function streaksIn(ofOneGame, today) {
  const days = ofOneGame.flatMap(({ day, onTheDay }) => (onTheDay ? day : [])).sort();
  /** @type {Map<string, number>} */
  const runTo = new Map();
  for (const day of days) runTo.set(day, (runTo.get(addDays(day, -1)) ?? 0) + 1);
  return {
    current: runTo.get(today) ?? runTo.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...runTo.values()),
  };
}
