/** @import { Store } from "../../state/store.js" */
/** @import { Game } from "../../types.js" */
import { underBase } from "../../base.js";
import { t } from "../../language/translate.js";
import { deleteGame, saveAddress, spreadsheetAddress } from "../../net/api.js";
import { forgetGame } from "../../state/storage.js";
import { attempt } from "../../ui/attempt.js";
import { askFirst } from "../../ui/confirm.js";
import { byId, element } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";

const DELETE = {
  heading: t("Delete this game?"),
  text: t("Its moves, its chat and its replay are erased for everyone. This cannot be undone."),
  yes: t("Delete it // the game"),
  dangerous: true,
};

/**
 * What can be done with the game as a whole.
 *
 * @param {object} page
 * @param {Store} page.store
 * @param {Game} page.game
 * @param {string} page.watch
 * @param {() => string | undefined} page.token
 * @param {() => void} page.openHistory
 * @param {() => Element | undefined} [page.printed]
 */
export function mountMenu({ store, game, watch, token, openHistory, printed }) {
  const menu = byId("menu", HTMLDialogElement);

  for (const id of ["replay-link", "finish-replay"])
    byId(id, HTMLAnchorElement).href = underBase(`/r/${watch}`);
  byId("save-link", HTMLAnchorElement).href = saveAddress(watch);
  byId("spreadsheet-link", HTMLAnchorElement).href = spreadsheetAddress(watch);
  byId("history-open").addEventListener("click", openHistory);
  const erase = () =>
    attempt(byId("menu-open"), toast, async () => {
      await deleteGame(watch, token() ?? "");
      forgetGame(watch);
      location.assign(underBase("/"));
    });
  byId("delete-open").addEventListener("click", () => askFirst(DELETE, erase));
  // After the menu has closed, since printing holds the page still.
  byId("print").addEventListener("click", () => setTimeout(print));
  addEventListener("beforeprint", () => {
    const board = printed?.();
    document.body.classList.toggle("printable", Boolean(board));
    if (board) byId("paper").replaceChildren(element("h2", {}, game.title(store.state)), board);
  });
  byId("menu-open").addEventListener("click", () => {
    const { state, me } = store;
    const hasRivals = Object.keys(state.players).length > 1;
    const isSealed = game.isSealed(state);
    for (const item of menu.querySelectorAll("a[download], #replay-link, #history-open"))
      item.toggleAttribute("hidden", isSealed);
    byId("beat-open").hidden = game.attempts(state).length === 0;
    byId("sealed-note").hidden = !isSealed;
    byId("print").hidden = !printed?.();
    byId("save-gap").hidden = game.isShared(state) || state.status !== "playing" || !hasRivals;
    byId("delete-open").hidden = !me || me !== state.founder;
    menu.showModal();
  });
}
