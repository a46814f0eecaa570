/** @import { Found } from "../results/sides.js" */
import { t } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { pointsText } from "../../../ui/format.js";
import { everydayText, lettersText, wordsText } from "../amounts.js";
import { chip, fold, group } from "../results/lists.js";

/** @typedef {Found & {word: string, points: number}} Word */
/** @typedef {{tiles: string[][], words: Word[], rude: number}} Solution the server's */

/** @param {Solution} solution */
export function summaryOf({ words, rude }) {
  const points = words.reduce((sum, word) => sum + word.points, 0);
  return {
    title:
      words.length > 0
        ? `${wordsText(words.length)} · ${pointsText(points)}`
        : t("No words on this board"),
    note:
      rude > 0
        ? t("{count, plural, one {# rude word is} other {# rude words are}} left out.", {
            count: rude,
          })
        : "",
  };
}

/** @type {(solution: Solution, language: string) => HTMLElement[]} Everyday words first. */
export function solutionGroups({ words }, language) {
  const [everyday, rare] = [words.filter(({ kind }) => !kind), words.filter(({ kind }) => kind)];
  const folded = t("Rarer ones ({count}) // words", { count: rare.length });
  return [
    ...(everyday.length > 0 ? [element("h2", {}, everydayText(everyday.length))] : []),
    ...byLength(everyday, language),
    ...(rare.length > 0 ? [fold("rare", folded, ...byLength(rare, language))] : []),
  ];
}

/** @type {(words: Word[], language: string) => HTMLElement[]} The longest first. */
function byLength(words, language) {
  const { compare } = new Intl.Collator(language);
  const lengths = [...new Set(words.map(({ word }) => word.length))].sort((a, b) => b - a);
  return lengths.map((length) => {
    const alike = words
      .filter(({ word }) => word.length === length)
      .sort((a, b) => compare(a.word, b.word));
    return group(
      [`${lettersText(length)} · ${pointsText(alike[0].points)}`],
      alike.map(({ word, spelling }) => chip(word, { spelling })),
    );
  });
}
