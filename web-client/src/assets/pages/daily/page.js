/** @import { GameCard } from "../../types.js" */
/** @import { Result } from "../../state/dailies.js" */
import { loadCardsOrSay } from "../../games/load.js";
import { playDaily } from "../../net/daily.js";
import { resultsOf } from "../../state/dailies.js";
import { today, watchClock } from "../../state/days.js";
import { lastName } from "../../state/storage.js";
import { attempt } from "../../ui/attempt.js";
import { dailyName } from "../../ui/daily-text.js";
import { makeDialogsClosable } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { suggestedName } from "../../ui/players/suggested-name.js";
import { chosenOf, showTabs } from "../../ui/starting/game-tabs.js";
import { mountCalendar } from "./calendar.js";
import { mountReceiving } from "./receive.js";
import { showRecord } from "./record.js";
import { mountSending } from "./send.js";
import { openSolvedDay } from "./solved-day.js";
import { showCountdown, showToday } from "./today.js";

/**
 * One game's Daily, as this browser knows it.
 * @typedef {object} Daily
 * @property {string} game
 * @property {GameCard} card
 * @property {string} today
 * @property {Map<string, Result>} results by day
 * @property {(day: string, button: HTMLElement, problem: HTMLElement) => void} play
 */

// With a name, a game opens with no question.
lastName.set(suggestedName());
makeDialogsClosable();

const cards = await loadCardsOrSay(byId("cards-problem"), (id, card) => ({ id, card }));
const games = cards.filter(({ card }) => card.daily);
const calendar = mountCalendar(openSolvedDay);
/** @type {Daily | undefined} */
let shown;

byId("games").hidden = games.length < 2;
mountSending();
mountReceiving(show);
show();
addEventListener("hashchange", show);
addEventListener("storage", ({ key }) => (key?.includes("daily-") ?? true) && show());
// Back brings the page back as it was left, and runs none of it again.
addEventListener("pageshow", ({ persisted }) => persisted && show());
watchClock(() => (shown?.today === today() ? showCountdown() : show()));

function show() {
  const chosen = chosenOf(games);
  if (!chosen) return;
  const { id: game, card } = chosen;
  showTabs(games);
  byId("heading").textContent = dailyName(card);
  document.title = `${dailyName(card)} · Gridlog`;
  shown = {
    game,
    card,
    today: today(),
    results: new Map(resultsOf(game).map((result) => [result.day, result])),
    play(day, button, problem) {
      problem.replaceChildren();
      /** @param {string} text */
      function report(text) {
        problem.replaceChildren(text);
        problem.scrollIntoView({ block: "nearest" });
      }
      attempt(button, report, () => playDaily(game, card, day));
    },
  };
  byId("daily").hidden = false;
  showToday(shown);
  calendar.show(shown);
  showRecord(shown);
}
