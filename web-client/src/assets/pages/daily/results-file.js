// My results as a file. Like a link, it names no session, since that would let its reader play.

/** @import { Result } from "../../state/dailies.js" */
import { t } from "../../language/translate.js";
import { isResult } from "../../state/dailies.js";

const FORMAT = "gridlog-daily";
const VERSION = 1;
const LARGEST_BYTES = 16 * 1024 * 1024;

/** @type {(result: Result) => Result} */
const portable = ({ game, day, millis, score, help, onTheDay }) => ({
  game,
  day,
  ...(score === undefined ? { millis } : { score }),
  help,
  onTheDay,
});

/** @param {Result[]} results */
export function fileOf(results) {
  const lines = results.map((result) => JSON.stringify(portable(result))).join(",\n");
  const text = `{"format":"${FORMAT}","version":${VERSION},"results":[\n${lines}\n]}\n`;
  return new Blob([text], { type: "application/json" });
}

/**
 * All that matters in the file is ASCII. So without the bytes of a byte order mark and the zeros of
 * UTF-16 or UTF-32, it reads the same however it was saved. /api/text would stop at 64 KB.
 *
 * @param {Blob} file
 */
async function asciiOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder().decode(bytes.filter((byte) => byte > 0 && byte < 128));
}

/**
 * @param {Blob} file
 * @returns {Promise<Result[]>}
 * @throws {Error} with a message for the user
 */
export async function resultsInFile(file) {
  const text = file.size > LARGEST_BYTES ? "" : await asciiOf(file);
  if (!text.includes(`"${FORMAT}"`)) throw new Error(t("this is not a file of Daily results"));
  const damaged = t("this file is damaged or cut short; save it again on the other device");
  let content;
  try {
    content = JSON.parse(text);
  } catch (cause) {
    throw new Error(damaged, { cause });
  }
  const { version, results } = content;
  if (version > VERSION) throw new Error(t("these results are from a newer Gridlog"));
  if (version !== VERSION || !Array.isArray(results)) throw new Error(damaged);
  const number = 1 + results.findIndex((result) => !isResult(result));
  if (number > 0)
    throw new Error(t("result {number} in this file is not valid, so none was added", { number }));
  return results.map(portable);
}
