/** @import { GameCard } from "../../types.js" */
/** @import { Result } from "../../state/dailies.js" */
import { loadCards } from "../../games/load.js";
import { t } from "../../language/translate.js";
import { playDaily } from "../../net/daily.js";
import { resultsOf } from "../../state/dailies.js";
import { today, watchClock } from "../../state/days.js";
import { lastName } from "../../state/storage.js";
import { attempt } from "../../ui/attempt.js";
import { dailyName } from "../../ui/daily-text.js";
import { makeDialogsClosable } from "../../ui/dialogs.js";
import { byId, element } from "../../ui/dom.js";
import { sentence } from "../../ui/format.js";
import { suggestedName } from "../../ui/players/suggested-name.js";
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

const games = await gamesWithDaily();
const calendar = mountCalendar(openSolvedDay);
/** @type {Daily | undefined} */
let shown;

byId("games").append(...games.map(({ id, card }) => element("a", { href: `#${id}` }, card.name)));
byId("games").hidden = games.length < 2;
mountSending();
mountReceiving(show);
show();
addEventListener("hashchange", show);
addEventListener("storage", ({ key }) => (key?.includes("daily-") ?? true) && show());
// Back brings the page back as it was left, and runs none of it again.
addEventListener("pageshow", ({ persisted }) => persisted && show());
watchClock(() => (shown?.today === today() ? showCountdown() : show()));

async function gamesWithDaily() {
  const problem = byId("cards-problem");
  try {
    const { loaded, failed } = await loadCards((id, card) => ({ id, card }));
    if (failed.length > 0)
      problem.textContent = t("Could not be loaded: {games, and}.", { games: failed });
    return loaded.filter(({ card }) => card.daily);
  } catch (failure) {
    problem.textContent = sentence(/** @type {Error} */ (failure).message);
    return [];
  }
}

function show() {
  const chosen = games.find(({ id }) => `#${id}` === location.hash) ?? games[0];
  if (!chosen) return;
  const { id: game, card } = chosen;
  for (const [index, each] of games.entries())
    byId("games").children[index].setAttribute("aria-current", `${each === chosen}`);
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
