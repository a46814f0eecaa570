/** @import { Store } from "../../../state/store.js" */
/** @import { Standings, State } from "../../../types.js" */
import { underBase } from "../../../base.js";
import { loadCard } from "../../../games/load.js";
import { t } from "../../../language/translate.js";
import { byId, changeTest, element } from "../../../ui/dom.js";
import { avatarAndName } from "../../../ui/players/avatars.js";
import { standingRows, winnersOf } from "../../../ui/players/standings.js";

/**
 * The evening's table and its games, on the closing screen and in a dialog of their own.
 * @param {Store} store
 * @param {string} watch
 */
export function mountStandings(store, watch) {
  byId("standings-open").addEventListener("click", () =>
    byId("standings", HTMLDialogElement).showModal(),
  );
  const hasChanged = changeTest();

  return {
    show() {
      const { state, me } = store;
      const { standings } = state;
      if (!hasChanged(standings)) return;
      /** @param {string} heading of the names */
      const parts = (heading) =>
        standings ? [...table(state, heading, me), ...gameList(state, standings, watch)] : [];
      const empty = element(
        "p",
        {},
        t("Nobody has points yet. They come from games between rivals."),
      );
      byId("standings-body").replaceChildren(...(standings ? parts(t("Players")) : [empty]));
      byId("finish-standings").replaceChildren(...parts(t("Standings")));
    },
  };
}

/** @type {(state: State, title: string, me?: string) => HTMLElement[]} None if nobody has a place. */
function table({ standings, players }, title, me) {
  const rows = standingRows(standings).map(({ player, name, wins, points, place }) =>
    element(
      "tr",
      player === me ? { class: "mine" } : {},
      element("td", {}, `${place}`),
      element("th", { scope: "row" }, element("div", {}, ...avatarAndName(players, player, name))),
      element("td", {}, `${wins}`),
      element("td", {}, `${points}`),
    ),
  );
  if (rows.length === 0) return [];
  const headings = [
    element("span", { class: "spoken" }, t("Place // in a ranking")),
    title,
    t("Wins // a column of the standings; short"),
    t("Points // a column of the standings; short"),
  ].map((heading) => element("th", { scope: "col" }, heading));
  const head = element("thead", {}, element("tr", {}, ...headings));
  return [element("table", {}, head, element("tbody", {}, ...rows))];
}

/** @type {(state: State, standings: Standings, ownWatch: string) => HTMLElement[]} */
function gameList({ status }, { games, players }, ownWatch) {
  const rows = games.map(({ game, watch, places }, index) => {
    const title = element("strong", {}, game);
    // A game that this server lacks goes by its id.
    loadCard(game).then(
      ({ name }) => (title.textContent = name),
      () => {},
    );
    const names = winnersOf(players, places);
    const result =
      names.length > 0
        ? t("won by {names, and} // a game", { names })
        : t("no winner // of a game, as when it was played together; short");
    const id = status === "finished" && index === games.length - 1 ? ownWatch : watch;
    const label = t("Replay of game {number}", { number: index + 1 });
    return element(
      "li",
      {},
      element("span", {}, title, " ", element("bdi", { class: "muted" }, result)),
      id &&
        element(
          "a",
          { href: underBase(`/r/${id}`), "aria-label": label, target: "_blank" },
          t("Replay // a game's recording; short"),
        ),
    );
  });
  return [element("h3", {}, t("Games so far")), element("ol", {}, ...rows)];
}
