// A round's results, scene by scene, for the big screen. It shows no rude word, though one scores.

/** @import { Scene, State } from "../../../types.js" */
/** @import { Found, Side } from "./sides.js" */
import { locale, t } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { listed, pointsText } from "../../../ui/format.js";
import { avatar } from "../../../ui/players/avatars.js";
import { appearing, moreText, placed, revealedRows } from "../../../ui/players/tv-rows.js";
import { towardsText } from "../amounts.js";
import { languageOf } from "../board/letters.js";
import { hasTeams, isTogether, pointsIn, sidesOf, teamName, wordsOf } from "./sides.js";
import { bestWord } from "./tally.js";

const WORD_MILLIS = 450;
const LONGEST_LIST_MILLIS = 5000;
const READING_MILLIS = 3000;
const TRACED_MILLIS = 7000;
const MOST_SIDES = 6;
const MOST_MISSED = 8;
const MOST_FINDERS = 4;

/** The room for words, and what each takes besides its own letters, in letters. */
const ROOM = 175;
const AROUND_WORD = 5;

/** @typedef {{text: string, points?: number, finders?: string[]}} Shown */

/** @type {(state: State, side: Side) => {player: string, name: string, badge?: string, note?: string}} */
export function rowOf({ board, players }, { team, members }) {
  const [player] = members;
  const names = listed(members.map((id) => players[id].name));
  return board.teams > 1
    ? { player, name: teamName(team), badge: `${team}`, note: names }
    : { player, name: names };
}

/** @type {(state: State) => Scene[]} */
export const revealOf = (state) => [
  ...sharedScene(state),
  ...placed(sidesOf(state).map((side) => ({ side, score: roundScore(state, side) })))
    .slice(0, MOST_SIDES)
    .reverse()
    .flatMap(({ side }) => sideScene(state, side)),
  ...bestScene(state),
  ...missedScene(state),
  ...(state.status === "finished" ? [] : [totalsScene(state)]),
];

/** @type {(state: State, side: Side) => number} */
const roundScore = ({ board }, { members }) =>
  members.reduce((sum, id) => sum + (board.results?.[id]?.score ?? 0), 0);

/** @type {(a: Shown, b: Shown) => number} */
const bestFirst = (a, b) => (b.points ?? 0) - (a.points ?? 0) || b.text.length - a.text.length;

/** @type {(state: State) => Scene[]} */
function sharedScene(state) {
  /** @type {Map<string, Found & {finders: string[]}>} */
  const shared = new Map();
  for (const [player, { words = {} }] of Object.entries(state.board.results ?? {})) {
    for (const [word, found] of Object.entries(words)) {
      const finders = [...(shared.get(word)?.finders ?? []), player];
      if (found.shared) shared.set(word, { ...found, finders });
    }
  }
  const words = [...shared]
    .filter(([, { kind }]) => kind !== "rude")
    .map(([word, { spelling = word, finders }]) => ({ text: spelling, finders }));
  if (words.length === 0) return [];
  const { list, millis } = wordList(state, words.sort(bestFirst), shared.size);
  list.classList.add("struck");
  const heading = t("Found more than once // heading over such words");
  const lead = t("These words score for nobody.");
  return [{ name: "shared", heading, lead, content: [list], millis: millis + READING_MILLIS }];
}

/** @type {(state: State, side: Side) => Scene[]} */
function sideScene(state, side) {
  const scoring = Object.entries(wordsOf(state, side)).filter(([, { points }]) => points);
  if (scoring.length === 0) return [];
  const words = scoring
    .filter(([, { kind }]) => kind !== "rude")
    .map(([word, { spelling = word, points, by }]) => ({
      text: spelling,
      points,
      finders: by ? [by] : [],
    }));
  const { list, millis } = wordList(state, words.sort(bestFirst), scoring.length);
  const { player, name, note } = rowOf(state, side);
  const multiplier = side.members.length === 1 && state.board.results[player].multiplier;
  const total = element(
    "p",
    { class: "round-score" },
    multiplier
      ? element(
          "small",
          {},
          `${pointsIn(Object.fromEntries(scoring))} × ${multiplier.toLocaleString(locale)} =`,
        )
      : undefined,
    pointsText(roundScore(state, side)),
  );
  return [
    {
      name: "scored",
      heading: isTogether(state)
        ? t("Words found")
        : t("{name} scores // a player or team, with these words", { name }),
      lead: hasTeams(state) ? note : undefined,
      content: [list, appearing(total, millis + WORD_MILLIS)],
      millis: millis + READING_MILLIS,
    },
  ];
}

/** @type {(state: State) => Scene[]} */
function bestScene(state) {
  const best = bestWord(state.board);
  if (!best) return [];
  const { player, word, found } = best;
  const points = element("p", { class: "round-score" }, pointsText(found.points ?? 0));
  return [
    {
      name: "best",
      heading: t("{name} found the best word", { name: state.players[player].name }),
      content: [bigWord(state, found.spelling ?? word), appearing(points, 1500)],
      highlight: word,
      millis: TRACED_MILLIS,
    },
  ];
}

/** @type {(state: State) => Scene[]} Everyday words if any are left, since the room knows those. */
function missedScene(state) {
  const { missed, missedEveryday } = state.board;
  const spellings = new Map(Object.entries(state.board.spellings ?? {}));
  /** @type {string[]} */
  const pool = missed.slice(0, missedEveryday || undefined);
  const [best, ...rest] = pool.sort((a, b) => b.length - a.length).slice(0, 1 + MOST_MISSED);
  if (!best) return [];
  const others = rest.map((word) => ({ text: spellings.get(word) ?? word }));
  const { list, millis } = wordList(state, others, others.length);
  return [
    {
      name: "missed",
      heading: t("The best that nobody found // words"),
      content: [bigWord(state, spellings.get(best) ?? best), list],
      highlight: best,
      millis: Math.max(TRACED_MILLIS, millis + READING_MILLIS),
    },
  ];
}

/** @type {(state: State) => Scene} */
function totalsScene(state) {
  const { round, rounds, target } = state.board;
  const sides = sidesOf(state);
  const rows = placed(sides).map((side) => ({
    ...rowOf(state, side),
    place: sides.length > 1 ? side.place : undefined,
    gain: round > 1 ? `+${roundScore(state, side)}` : undefined,
    label: `${side.score}`,
  }));
  const { list, millis } = revealedRows(rows, { lastFirst: true });
  return {
    name: "totals",
    heading: t("After round {round} of {rounds}", { round, rounds }),
    lead:
      isTogether(state) && sides[0] ? towardsText(roundScore(state, sides[0]), target) : undefined,
    content: [list],
    millis: millis + READING_MILLIS,
  };
}

/** @type {(state: State, text: string) => HTMLElement} */
function bigWord({ board }, text) {
  const word = element("p", { class: "big-word", lang: languageOf(board) }, text);
  word.style.setProperty("--letters", `${text.length}`);
  return appearing(word, WORD_MILLIS);
}

/**
 * As many of the words as fit, which come from the least to the best.
 * @param {State} state
 * @param {Shown[]} words best first
 * @param {number} count with those that are not to be shown
 */
function wordList({ board, players }, words, count) {
  let room = ROOM;
  const chips = words
    .map(({ finders = [], ...word }) => ({ ...word, finders: finders.slice(0, MOST_FINDERS) }))
    .filter(({ text, finders }) => (room -= text.length + AROUND_WORD + 1.5 * finders.length) >= 0)
    .reverse()
    .map(({ text, points, finders }) =>
      element(
        "li",
        {},
        element("span", { class: "letters", lang: languageOf(board) }, text),
        points ? element("b", {}, `${points}`) : undefined,
        ...finders.map((id) => avatar(id, players[id].name)),
      ),
    );
  if (count > chips.length)
    chips.push(element("li", { class: "more" }, moreText(count - chips.length)));
  const step = Math.min(WORD_MILLIS, LONGEST_LIST_MILLIS / chips.length);
  chips.forEach((chip, index) => appearing(chip, (index + 1) * step));
  const list = element("ul", { class: chips.length > 8 ? "tv-words" : "tv-words few" }, ...chips);
  return { list, millis: chips.length * step };
}
