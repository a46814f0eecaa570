/** @import { ListedGame } from "./card-form.js" */
import { underBase } from "../../base.js";
import { locale, t } from "../../language/translate.js";
import { isErased, lobby } from "../../net/api.js";
import { forgetGame, myGames } from "../../state/storage.js";
import { dailyName } from "../../ui/daily-text.js";
import { byId, element } from "../../ui/dom.js";
import { listed } from "../../ui/format.js";
import { mountByCode } from "./by-code.js";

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
  mountByCode();

  const show = () => {
    showMine();
    // The rest of the page works without the server's word on the open games.
    showOpen(loading).catch(() => {});
    forgetDeleted();
  };
  show();
  // Back brings the page back as it was left, and runs none of it again.
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  addEventListener("storage", showMine);
}

/** What My games was last filled from. A play page in another tab stores something at each move. */
let shownMine = "";

function showMine() {
  const games = myGames.get() ?? [];
  if (JSON.stringify(games) === shownMine) return;
  shownMine = JSON.stringify(games);
  const day = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  fill(
    "mine",
    games.map(({ title, at, session, watch }) =>
      row(
        title,
        day.format(at),
        [t("Resume // a game; short"), underBase(`/s/${session}`)],
        [t("Replay // a game's recording; short"), underBase(`/r/${watch}`)],
      ),
    ),
  );
}

/** Asks after one game at a time, to spare the server. */
async function forgetDeleted() {
  for (const { watch } of myGames.get() ?? []) {
    if (!(await isErased(watch))) continue;
    forgetGame(watch);
    showMine();
  }
}

/** @param {Promise<ListedGame[]>} loading */
async function showOpen(loading) {
  const [sessions, games] = await Promise.all([lobby(), loading]);
  fill(
    "open",
    sessions.map(({ game, daily, players, session, watch }) => {
      const name = games.find(({ id }) => id === game)?.card.name ?? game;
      return row(
        daily ? dailyName({ name }) : name,
        listed(players) || t("nobody yet // has joined"),
        [t("Join // a game; short"), underBase(`/s/${session}`)],
        [t("Watch // a game; short"), underBase(`/w/${watch}`)],
      );
    }),
  );
}
