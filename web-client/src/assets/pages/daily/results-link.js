// My results in a link, after the #, which a browser sends nowhere:
//
//   #add=VERSION.GAME.NUMBERS.GAME.NUMBERS.CHECKSUM
//
// A result is three numbers: the days since the one before, its flags, and its seconds or score.
// That is about four characters, so a QR code holds some weeks.

/** @import { Result } from "../../state/dailies.js" */
import { t } from "../../language/translate.js";
import { HELPS, isResult } from "../../state/dailies.js";
import { addDays, daysBetween, FIRST_DAY } from "../../state/days.js";

export const PREFIX = "#add=";
const VERSION = 1;

/** A number is in base 31, lowest digit first. Its last digit comes from the first half of these. */
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE = DIGITS.length / 2;

const [ON_THE_DAY, IS_SCORE, HELP] = [1, 2, 4];

/** @type {(number: number) => string} */
const written = (number) =>
  number < BASE
    ? DIGITS[number]
    : DIGITS[BASE + (number % BASE)] + written(Math.floor(number / BASE));

/** @param {string} text */
function numbersIn(text) {
  const numbers = [];
  let [number, weight] = [0, 1];
  for (const letter of text) {
    const digit = DIGITS.indexOf(letter);
    number += (digit % BASE) * weight;
    weight *= BASE;
    if (digit >= BASE) continue;
    numbers.push(number);
    [number, weight] = [0, 1];
  }
  return numbers;
}

/** @param {string} text it tells a link that a chat app cut short */
const checksumOf = (text) =>
  [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 1679609, 1).toString(36);

/** @param {Result[]} results */
export function hashOf(results) {
  const inOrder = [...results].sort((a, b) => daysBetween(b.day, a.day));
  const games = [...new Set(results.map(({ game }) => game))].map((game) => {
    const numbers = inOrder
      .filter((result) => result.game === game)
      .flatMap(({ day, millis = 0, score, help, onTheDay }, index, all) => [
        daysBetween(all[index - 1]?.day ?? FIRST_DAY, day),
        HELPS.indexOf(help) * HELP +
          (score === undefined ? 0 : IS_SCORE) +
          (onTheDay ? ON_THE_DAY : 0),
        score ?? Math.floor(millis / 1000),
      ]);
    return `${game}.${numbers.map(written).join("")}`;
  });
  const body = [VERSION, ...games].join(".");
  return `${PREFIX}${body}.${checksumOf(body)}`;
}

/**
 * The same in several short hashes, the newest results first. Each is whole in itself.
 * @type {(results: Result[], longest: number) => string[]}
 */
export function shortHashesOf(results, longest) {
  /** @type {Result[][]} */
  const parts = [];
  for (const result of [...results].sort((a, b) => daysBetween(a.day, b.day))) {
    const part = parts.at(-1);
    if (part && hashOf([...part, result]).length <= longest) part.push(result);
    else parts.push([result]);
  }
  return parts.map(hashOf);
}

/**
 * @param {string} hash
 * @returns {Result[]}
 * @throws {Error} with a message for the user
 */
export function resultsInHash(hash) {
  const damaged = new Error(t("this link is damaged or cut short; copy all of it, or use a file"));
  const [, body = "", checksum] = /^([\w.-]+)\.(\w+)\W*$/.exec(hash.slice(PREFIX.length)) ?? [];
  if (checksum !== checksumOf(body)) throw damaged;
  const [version, ...parts] = body.split(".");
  if (version !== `${VERSION}`) throw new Error(t("these results are from a newer Gridlog"));
  const results = [];
  for (let part = 0; part < parts.length; part += 2) {
    const [game, numbers] = [parts[part], numbersIn(parts[part + 1] ?? "")];
    let day = FIRST_DAY;
    for (let at = 0; at < numbers.length; at += 3) {
      const [days, flags, value] = numbers.slice(at, at + 3);
      if (!(days <= daysBetween(day, "9999-12-31"))) throw damaged;
      day = addDays(day, days);
      const finish = flags & IS_SCORE ? { score: value } : { millis: value * 1000 };
      const help = HELPS[Math.floor(flags / HELP)];
      results.push({ game, day, ...finish, help, onTheDay: Boolean(flags & ON_THE_DAY) });
    }
  }
  if (!results.every(isResult)) throw damaged;
  return results;
}
