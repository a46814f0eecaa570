/** @import { ListedGame } from "./card-form.js" */
import { lobby } from "../../net/api.js";
import { myGames } from "../../state/storage.js";
import { byId, element } from "../../ui/dom.js";
import { listed } from "../../ui/format.js";

/** @type {(title: string, note: string, ...links: [string, string][]) => HTMLElement} */
const row = (title, note, ...links) =>
  element(
    "li",
    {},
    element(
      "span",
      {},
      element("strong", {}, title),
      " ",
      element("bdi", { class: "muted" }, note),
    ),
    ...links.map(([label, href]) =>
      element("a", { href, "aria-label": `${label}: ${title}, ${note}` }, label),
    ),
  );

/** @type {(id: string, rows: HTMLElement[]) => void} */
function fill(id, rows) {
  byId(`${id}-rows`).replaceChildren(...rows);
  byId(id).hidden = rows.length === 0;
}

/**
 * The ways into a game that exists: its code, the public ones, and those that I have played.
 * @param {Promise<ListedGame[]>} loading
 */
export function mountLobby(loading) {
  const code = byId("code", HTMLInputElement);
  byId("by-code").addEventListener("submit", (event) => {
    event.preventDefault();
    const [, route = "s", id] = /(?:\/([swr])\/)?([^/#]*)(?:#.*)?$/.exec(code.value.trim()) ?? [];
    location.assign(`/${route}/${id.replace(/[^a-z0-9]/gi, "") || "-"}`);
  });

  const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  fill(
    "mine",
    (myGames.get() ?? []).map(({ title, at, session, watch }) =>
      row(title, day.format(at), ["Resume", `/s/${session}`], ["Replay", `/r/${watch}`]),
    ),
  );

  Promise.all([lobby(), loading]).then(
    ([sessions, games]) =>
      fill(
        "open",
        sessions.map(({ game, players, session, watch }) =>
          row(
            games.find(({ id }) => id === game)?.card.name ?? game,
            listed(players) || "nobody yet",
            ["Join", `/s/${session}`],
            ["Watch", `/w/${watch}`],
          ),
        ),
      ),
    // The rest of the page works without the list.
    () => {},
  );
}
