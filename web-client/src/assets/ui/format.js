// Numbers and server messages, as a person would say them.

/** @import { Progress } from "../types.js" */
import { sentence, t } from "../language/translate.js";

export { sentence };

/**
 * For a game that speaks only English.
 * @param {number} count
 * @param {string} noun one whose plural ends in s
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(progress: Progress, count: number) => string} So many of what a game counts. */
export const amountOf = (progress, count) =>
  progress.counted?.(count) ?? counted(count, progress.unit ?? "");

/** @param {string} message the server's, whose advice for scripts follows a semicolon */
export const withoutAdvice = (message) => message.split(";")[0].trimEnd();

/** @param {string[]} names */
export const listed = (names) => t("{names, and}", { names });

/** @param {number} millis rounded down, as the stopwatch shows it */
export function duration(millis) {
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60)
    return t("{hours} h {minutes} min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return minutes > 0
    ? t("{minutes} min {seconds} s", { minutes, seconds: seconds % 60 })
    : t("{seconds} s", { seconds });
}

/** @param {number} millis as "2:05", or "1:02:05" */
export function stopwatch(millis) {
  const seconds = Math.floor(millis / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} value */
  const padded = (value) => `${value}`.padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {string} name */
export const initialOf = (name) => [...name][0].toUpperCase();

/** @param {(string | false | undefined)[]} facts */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/** @param {unknown} failure an Error whose message is for the user */
export const problemOf = (failure) => sentence(/** @type {Error} */ (failure).message);

/** @param {number} count */
export const pointsText = (count) =>
  t("{count, plural, one {# point} other {# points}}", { count });
