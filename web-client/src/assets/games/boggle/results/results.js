/** @import { State } from "../../../types.js" */
/** @import { Found, Side, Words } from "./sides.js" */
import { locale, t, tNodes } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { pointsText } from "../../../ui/format.js";
import { ghostName } from "../../../ui/ghosts/ghost.js";
import { colouredName } from "../../../ui/players/avatars.js";
import { languageOf, lettersOf } from "../board/letters.js";
import { timesText } from "../round/handicaps.js";
import { chip, chipRow, chipsOf, fold, group, sideHeading } from "./lists.js";
import { everydayIn, pointsIn, scoreOf, sidesOf, wordsOf } from "./sides.js";
import { targetMeter } from "./standing.js";
import { bestWord, tallyOf } from "./tally.js";

/** @type {(part: number, whole: number, decimals: number) => string} */
const percent = (part, whole, decimals) =>
  (part / (whole || 1)).toLocaleString(locale, {
    style: "percent",
    minimumFractionDigits: decimals,
  });

/** @param {Found} found a rude word is put out of sight too */
const isFolded = ({ kind }) => kind === "rare" || kind === "rude";

/** @param {State} state one with a round's results */
export function resultGroups(state) {
  const ranked = sidesOf(state)
    .map((side) => ({ side, words: wordsOf(state, side) }))
    .sort((a, b) => scoreOf(state, b.side, b.words) - scoreOf(state, a.side, a.words));
  return [
    ...targetMeter(state),
    ...bestGroup(state),
    ...ranked.map(({ side, words }) => sideGroup(state, side, words)),
    ...ghostGroup(state),
    element("p", { class: "tally" }, tallyOf(state.board)),
    ...missedGroups(state),
  ];
}

/** @param {State} state */
function bestGroup(state) {
  const best = bestWord(state.board);
  if (!best) return [];
  const heading = tNodes("{name} found the best word", {
    name: colouredName(state.players, best.player),
  });
  return [group(heading, [chip(best.word, best.found)])];
}

/** @type {(state: State, side: Side, words: Words) => HTMLElement} */
function sideGroup(state, side, words) {
  const { everydayCount, possiblePoints, rounds } = state.board;
  const points = pointsIn(words);
  const notes = [
    pointsText(scoreOf(state, side, words)),
    ...side.members.flatMap((id) => multiplied(state, id, side.members.length > 1)),
    // An older log does not tell everyday words from the rest.
    everydayCount === undefined
      ? t("{share} of all // 4.5% of all the points", { share: percent(points, possiblePoints, 1) })
      : t("{share} of everyday words // a percentage; short", {
          share: percent(everydayIn(words), everydayCount, 0),
        }),
    ...(rounds > 1 ? [t("total {score} // of all rounds", { score: side.score })] : []),
  ];
  const [shown, rare] = [false, true].map((folded) =>
    chipsOf(
      Object.fromEntries(Object.entries(words).filter(([, found]) => isFolded(found) === folded)),
      state.players,
    ),
  );
  const heading = t("Rare finds ({count}) // uncommon words", { count: rare.length });
  return group(
    sideHeading(state, side, notes.join(" · ")),
    shown,
    ...(rare.length > 0 ? [fold(side.members[0], heading, chipRow(rare))] : []),
  );
}

/** @type {(state: State, player: string, named: boolean) => string[]} Such as "12 ×1.5". */
function multiplied({ board, players }, player, named) {
  const { multiplier, words = {} } = board.results?.[player] ?? {};
  if (!multiplier) return [];
  const sum = `${pointsIn(words)} ${timesText(multiplier)}`;
  return [named ? `${players[player].name} ${sum}` : sum];
}

/** @param {State} state */
function ghostGroup({ ghost, board }) {
  if (!ghost?.result) return [];
  const { score = 0, words = {} } = ghost.result;
  const chips = Object.entries(words).map(([spelling, points]) =>
    chip(lettersOf(spelling, languageOf(board)), { spelling, points }),
  );
  return [group([element("strong", {}, ghostName(ghost)), ` ${pointsText(score)}`], chips)];
}

/** @param {State} state */
function missedGroups({ board }) {
  const spellings = new Map(Object.entries(board.spellings ?? {}));
  /** @type {HTMLElement[]} */
  const chips = board.missed.map((/** @type {string} */ word) =>
    chip(word, { spelling: spellings.get(word) }),
  );
  const [everyday, rare] = [
    chips.slice(0, board.missedEveryday),
    chips.slice(board.missedEveryday),
  ];
  const headings = [
    t("Everyday words that nobody found ({count})", { count: everyday.length }),
    t("Rarer ones ({count}) // words", { count: rare.length }),
  ];
  return [
    ...(everyday.length > 0 ? [group([headings[0]], everyday)] : []),
    ...(rare.length > 0 ? [fold("missed", headings[1], chipRow(rare))] : []),
  ];
}
