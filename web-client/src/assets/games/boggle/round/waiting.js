/** @import { Store } from "../../../state/store.js" */
/** @import { State } from "../../../types.js" */
import { locale, t } from "../../../language/translate.js";
import { stopwatch } from "../../../ui/format.js";
import { upAgainst } from "../../../ui/ghosts/ghost.js";
import { languageOf } from "../board/letters.js";
import { isTogether, shortestFor } from "../results/sides.js";
import { targetText } from "../results/standing.js";

const LANGUAGE_NAMES = new Intl.DisplayNames(locale, { type: "language" });

/** @param {Store} store what covers the board while there are no tiles to see */
export function waitingSign({ state, isHost, me }) {
  const { board, ghost, players } = state;
  if (board.paused)
    return { title: t("Paused"), advice: t("The board is hidden until the host resumes.") };
  if (board.tiles) return false;
  const hasRival = ghost || Object.values(players).some(({ bot, left }) => bot && !left);
  const advice = [
    ghost && upAgainst(ghost),
    ...rulesOf(state, me),
    isHost ? !hasRival && t("Invite your friends, then start.") : t("The host starts the round."),
    board.gridLost &&
      t(
        "The letters will be random: a typed-in board is not in a copy from before its round was over.",
      ),
  ];
  return {
    title: t("Waiting room"),
    advice: advice.filter(Boolean).join(" "),
    start: t("Start the round"),
  };
}

/** @type {(state: State, me?: string) => string[]} This game's settings, a sentence each. */
export function rulesOf(state, me) {
  const { board } = state;
  const letters = shortestFor(state, me);
  return [
    t("The words are in {language}. // such as Spanish", {
      language: LANGUAGE_NAMES.of(languageOf(board)) ?? "",
    }),
    board.seconds
      ? t("{time} a round, words of {letters, plural, one {# letter} other {# letters}} or more.", {
          time: stopwatch(board.seconds * 1000),
          letters,
        })
      : t("Untimed, words of {letters, plural, one {# letter} other {# letters}} or more.", {
          letters,
        }),
    board.everyday && t("Only everyday words count."),
    isTogether(state) &&
      (board.target
        ? targetText(board.target)
        : t("Everyone plays together, for a target that comes with the board.")),
  ].filter(Boolean);
}
