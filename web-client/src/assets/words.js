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

/** @param {number} millis */
export function duration(millis) {
  const seconds = Math.round(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min ${seconds % 60} s` : `${seconds} s`;
}
