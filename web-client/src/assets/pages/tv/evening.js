/** @import { State } from "../../types.js" */
import { loadCards } from "../../games/load.js";
import { t } from "../../language/translate.js";
import { byId, element } from "../../ui/dom.js";
import { listed } from "../../ui/format.js";
import { winnersOf } from "../../ui/players/standings.js";

const MOST_GAMES = 5;

/** @type {Promise<Map<string, string>> | undefined} What people call each game. */
let titles;

/** @param {State} state lists the evening's latest games, with their winners */
export async function showGamesSoFar({ standings }) {
  titles ??= loadCards((game, { name }) => /** @type {const} */ ([game, name])).then(
    ({ loaded }) => new Map(loaded),
    () => new Map(),
  );
  const titleOf = await titles;
  const items = (standings?.games ?? []).map(({ game, places }, index) => {
    const winners = winnersOf(standings?.players ?? {}, places);
    return element(
      "li",
      {},
      element("span", { class: "place" }, `${index + 1}`),
      element("strong", {}, titleOf.get(game) ?? game),
      element(
        "bdi",
        {},
        listed(winners) || t("no winner // of a game, as when it was played together; short"),
      ),
    );
  });
  byId("evening-games").replaceChildren(...items.slice(-MOST_GAMES));
}
