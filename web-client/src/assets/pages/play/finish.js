/** @import { Game, State } from "../../types.js" */
import { shareRows } from "../../ui/avatars.js";
import { byId } from "../../ui/dom.js";

/**
 * The closing screen. It opens when the game finishes, and closes if an undo reopens the game.
 *
 * @param {Game} game
 */
export function mountFinish(game) {
  const dialog = byId("finish", HTMLDialogElement);
  let announced = false;

  return {
    /** @param {State} state */
    show(state) {
      if (state.status !== "finished") {
        announced = false;
        dialog.close();
      } else if (!announced && !document.querySelector("dialog[open]")) {
        announced = true;
        const { heading, summary, shares } = game.outcome(state);
        byId("finish-heading").textContent = heading;
        byId("finish-summary").textContent = summary;
        byId("finish-shares").replaceChildren(...shareRows(shares, state.players));
        dialog.showModal();
      }
    },
  };
}
