// Calendar days, written like 2026-03-14, which sort as text. Sums on them are done in UTC, where
// no day is an hour short.

const DAY_MILLIS = 24 * 60 * 60 * 1000;

/** A timer stands still while a device sleeps, and knows nothing of a new time zone. */
const LONGEST_WAIT_MILLIS = 20_000;

/** The first that has a Daily. */
export const FIRST_DAY = "2000-01-01";

/** @param {number} millis */
const utcDay = (millis) => new Date(millis).toISOString().slice(0, 10);

/** @param {number} millis a moment, whose day is told by this device's time zone */
export function localDay(millis) {
  const date = new Date(millis);
  return utcDay(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

export const today = () => localDay(Date.now());

/** @type {(day: string, count: number) => string} */
export const addDays = (day, count) => utcDay(Date.parse(day) + count * DAY_MILLIS);

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MILLIS;

/** @type {(day: string) => number} 0 for a Monday. */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @param {unknown} text */
export const isDay = (text) =>
  typeof text === "string" && !Number.isNaN(Date.parse(text)) && utcDay(Date.parse(text)) === text;

export function millisToMidnight() {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** @param {() => void} listener called at midnight, a few times a minute, and on coming back */
export function watchClock(listener) {
  const wait = () =>
    setTimeout(
      () => {
        wait();
        listener();
      },
      Math.min(millisToMidnight(), LONGEST_WAIT_MILLIS),
    );
  wait();
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
