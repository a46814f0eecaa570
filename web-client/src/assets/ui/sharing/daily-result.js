/** @import { Finish } from "../../state/dailies.js" */
/** @import { GameCard } from "../../types.js" */
import { addressAt } from "../../base.js";
import { t } from "../../language/translate.js";
import { resultsOf, streaksIn } from "../../state/dailies.js";
import { today } from "../../state/days.js";
import { dailyName, dayText, finishText, HELP_NAMES, levelOn, streakText } from "../daily-text.js";
import { button, element, icon } from "../dom.js";
import { dotted } from "../format.js";
import { copyText } from "./clipboard.js";
import { originForOthers } from "./origins.js";

/** @typedef {Finish & {game: string, day: string, rank?: number, of?: number}} Shared */

/** @type {Promise<string> | undefined} It is asked early, as a browser shares only straight after a tap. */
let askingOrigin;
let origin = location.origin;

/** @type {(card: GameCard, result: Shared) => string} Nothing of the puzzle, nor of my game. */
function textOf(card, result) {
  const { game, day, help, score, rank, of = 0 } = result;
  const { current: count } = streaksIn(resultsOf(game), today());
  return [
    dotted(dailyName(card), dayText(day, { dateStyle: "medium" }), levelOn(card, day)),
    `${score === undefined ? "⏱️" : "🎯"} ${dotted(finishText(result), HELP_NAMES[help])}`,
    rank && of > 1 && `🏆 ${t("Rank {rank} of {count}", { rank, count: of })}`,
    count > 0 && `🔥 ${streakText(count)}`,
    addressAt(origin, `/daily#${game}`),
  ]
    .filter(Boolean)
    .join("\n");
}

/**
 * A button that shares a result, or copies it, and a place for the word of that.
 * @param {GameCard} card
 * @param {Shared} result
 */
export function resultSharing(card, result) {
  askingOrigin ??= originForOthers().then((found) => (origin = found));
  const status = element("div", { class: "shared", role: "status" });

  async function share() {
    const text = textOf(card, result);
    try {
      return await navigator.share({ text });
    } catch (failure) {
      // The person thought better of it. Otherwise the browser cannot share, as over plain HTTP.
      if (failure instanceof DOMException && failure.name === "AbortError") return;
    }
    const copied = await copyText(text);
    status.replaceChildren(
      element("p", {}, copied ? t("Copied. Paste it anywhere:") : t("Copy by hand // short")),
      element("pre", {}, text),
    );
    status.scrollIntoView({ block: "nearest" });
  }

  return { button: button({}, share, icon("upload"), t("Share result // short")), status };
}
