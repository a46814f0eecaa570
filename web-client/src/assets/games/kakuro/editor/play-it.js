/** @import { Inspection } from "./report.js" */
import { fromServer, t } from "../../../language/translate.js";
import { inspect, startGame } from "../../../net/api.js";
import { attempt } from "../../../ui/attempt.js";
import { askFirst } from "../../../ui/confirm.js";
import { byId } from "../../../ui/dom.js";
import { sentence } from "../../../ui/format.js";
import { toast } from "../../../ui/toast.js";

/** @param {string} puzzle is started, after a warning if nobody could finish it */
export function playIt(puzzle) {
  const start = () => startGame("kakuro", { puzzle });
  attempt(byId("play"), toast, async () => {
    // The verdict on the screen may still be of the draft before the last key.
    /** @type {Inspection} */
    const { flaws, solutions } = await inspect("kakuro", { puzzle });
    // The server refuses a flaw in a cell, and says why. Totals that differ, it lets through.
    const unequal = flaws.find(({ cell }) => !cell);
    if (solutions !== "none" && !unequal) return start();
    const question = {
      heading: t("This puzzle has no solution"),
      text: unequal ? sentence(fromServer(unequal, unequal.cause)) : t("A clue may be mistyped."),
      yes: t("Play it anyway // a puzzle"),
    };
    askFirst(question, () => attempt(byId("play"), toast, start));
  });
}
