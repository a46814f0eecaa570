/** @import { Game } from "./types.js" */
/** @import { Store } from "./store.js" */
import { deleteGame, saveAddress } from "./api.js";
import { attempt } from "./attempt.js";
import { byId } from "./dom.js";
import { toast } from "./toast.js";

/**
 * What can be done with the game as a whole.
 *
 * @param {object} page
 * @param {Store} page.store
 * @param {Game} page.game
 * @param {string} page.watch
 * @param {() => string | undefined} page.token
 * @param {() => void} page.openHistory
 */
export function mountMenu({ store, game, watch, token, openHistory }) {
  const menu = byId("menu", HTMLDialogElement);
  const confirm = byId("delete", HTMLDialogElement);

  for (const id of ["replay-link", "finish-replay"])
    byId(id, HTMLAnchorElement).href = `/r/${watch}`;
  byId("save-link", HTMLAnchorElement).href = saveAddress(watch);
  byId("history-open").addEventListener("click", openHistory);
  byId("delete-open").addEventListener("click", () => confirm.showModal());
  byId("delete-game").addEventListener("click", () =>
    attempt(byId("delete-game"), toast, async () => {
      await deleteGame(watch, token() ?? "");
      location.assign("/");
    }),
  );
  byId("menu-open").addEventListener("click", () => {
    const { state, me } = store;
    const hasRivals = Object.keys(state.players).length > 1;
    byId("save-gap").hidden = game.isShared(state) || state.status !== "playing" || !hasRivals;
    byId("delete-open").hidden = !me || me !== state.founder;
    menu.showModal();
  });
}
