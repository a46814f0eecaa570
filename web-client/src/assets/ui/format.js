// Numbers and server messages, as a person would say them.

/**
 * @param {number} count
 * @param {string} noun one whose plural ends in s
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {string} message as the server writes it: no capital, no full stop */
export function sentence(message) {
  const beginsWithCell = /^r\d+c\d+/.test(message);
  return `${beginsWithCell ? message : message.charAt(0).toUpperCase() + message.slice(1)}.`;
}

/** @param {number} millis rounded down, as the stopwatch shows it */
export function duration(millis) {
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min ${seconds % 60} s` : `${seconds} s`;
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
