/** @import { ReviewPage } from "../../types.js" */
/** @import { Point } from "../../ui/review/chart.js" */
import { t } from "../../language/translate.js";
import { element } from "../../ui/dom.js";
import { dotted, pointsText } from "../../ui/format.js";
import { chartPart } from "../../ui/review/chart.js";
import {
  chooser,
  figures,
  growingList,
  lead,
  momentLink,
  part,
  percent,
  playerChooser,
  remark,
} from "../../ui/review/parts.js";
import { languageOf } from "./board/letters.js";
import { pathPicture } from "./board/path-picture.js";

/**
 * @typedef {object} Round
 * @property {number} round
 * @property {number} millis its length
 * @property {string[][]} tiles
 * @property {number} [everydayCount] an older log does not tell everyday words from the rest
 * @property {number} [everydayFound] by anyone
 * @property {Record<string, PlayerRound>} players
 */

/**
 * @typedef {object} PlayerRound
 * @property {number} score
 * @property {number} [everydayFound]
 * @property {number} [everydayShare]
 * @property {{seq: number, millis: number, score: number, word?: string}[]} progress
 * @property {(Word & {rare?: true, alone?: true})[]} best
 * @property {(Word & {near: string, kind: "ending" | "tile"})[]} nearMisses
 */

/** @typedef {{seq: number, word: string, spelling?: string, points: number}} Word */

/** @type {(data: {rounds: Round[]}, page: ReviewPage) => HTMLElement[]} */
export function review({ rounds }, page) {
  const played = rounds.filter(({ players }) =>
    Object.values(players).some(({ progress }) => progress.length > 0),
  );
  if (played.length === 0)
    return [remark(t("Nobody found a word, so there is nothing to review."))];
  const options = played.map(({ round }, index) => ({
    value: `${index}`,
    text: t("Round {round}", { round }),
  }));
  return chooser(page, {
    name: "review-round",
    label: t("Which round"),
    options,
    usual: options.at(-1)?.value,
    render(index) {
      const round = played[Number(index)];
      return playerChooser(page, Object.keys(round.players), (it) => partsOf(round, it, page));
    },
  });
}

/** @type {(round: Round, player: string, page: ReviewPage) => (HTMLElement | false)[]} */
function partsOf(round, player, page) {
  const { progress, best, nearMisses } = round.players[player];
  const lang = languageOf(page.state.board);
  const foundAt = new Map(progress.map(({ seq, millis }) => [seq, millis]));

  /** @type {(found: Word, notes: (string | false | undefined)[], near?: string) => HTMLElement[]} */
  function row({ seq, word, spelling = word, points }, notes, near) {
    const moment = {
      href: page.replayAt(seq),
      millis: foundAt.get(seq),
      text: element("strong", { lang }, spelling),
      note: dotted(pointsText(points), ...notes),
    };
    return [momentLink(moment, pathPicture(round.tiles, word, near))];
  }
  const hasRivals = Object.keys(round.players).length > 1;
  return [
    summary(round, round.players[player]),
    scorePart(round, player, page),
    best.length > 0 &&
      part(
        t("Best finds // words"),
        growingList(best, (it) =>
          row(it, [
            it.rare && t("a rare word"),
            it.alone && hasRivals && t("nobody else found it // a word"),
          ]),
        ),
      ),
    nearMisses.length > 0 &&
      part(
        t("Nearest misses // words that were almost found"),
        growingList(nearMisses, (it) => {
          const word = it.near;
          const how =
            it.kind === "ending"
              ? t("an ending away from “{word}”", { word })
              : t("one tile away from “{word}”", { word });
          return row(it, [how], word);
        }),
      ),
  ];
}

/** @type {(round: Round, own: PlayerRound) => HTMLElement} */
function summary({ everydayCount, everydayFound = 0, players }, own) {
  const counts = [
    { value: own.score, label: t("Points // a heading; short") },
    { value: own.progress.length, label: t("Words // a heading; short") },
  ];
  if (!everydayCount) return figures(counts);
  const found = own.everydayFound ?? 0;
  const alone = t(
    "Found {found} of {count, plural, one {# everyday word} other {# everyday words}}.",
    {
      found,
      count: everydayCount,
    },
  );
  const together =
    Object.keys(players).length > 1
      ? t("All the players together found {count}. // words", { count: everydayFound })
      : "";
  const share = { value: percent(own.everydayShare ?? 0), label: t("Everyday words // short") };
  return element(
    "div",
    { class: "review-part" },
    lead(alone, together),
    figures([...counts, share]),
  );
}

/** @type {(round: Round, player: string, page: ReviewPage) => HTMLElement} */
function scorePart({ players, millis }, player, page) {
  const scores = Object.entries(players).map(([id, { progress }]) => [
    id,
    { progress: progress.map((point) => ({ ...point, count: point.score })) },
  ]);
  return chartPart(page, {
    label: t("Score over time"),
    players: Object.fromEntries(scores),
    player,
    millis,
    momentOf: (/** @type {Point & {word?: string}} */ { count, word }) => ({
      text: pointsText(count),
      note: word && `“${word}”`,
    }),
  });
}
