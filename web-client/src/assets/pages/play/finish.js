/** @import { Game, State } from "../../types.js" */
import { shareRows } from "../../ui/avatars.js";
import { byId, setText } from "../../ui/dom.js";

/**
 * The closing screen. It opens when the game finishes, and again if the winner changes. It closes
 * if an undo reopens the game.
 *
 * @param {Game} game
 */
export function mountFinish(game) {
  const dialog = byId("finish", HTMLDialogElement);
  /** @type {string | undefined} */
  let announced;

  return {
    /** @param {State} state */
    show(state) {
      if (state.status !== "finished") {
        announced = undefined;
        return dialog.close();
      }
      const { heading, summary, shares, note = "", failed = false } = game.outcome(state);
      byId("finish-seal").hidden = failed;
      setText(byId("finish-heading"), heading);
      setText(byId("finish-summary"), summary);
      // This dialog covers that notice.
      const unapplied = byId("unapplied").hidden ? "" : byId("unapplied-moves").textContent;
      setText(byId("finish-note"), `${unapplied} ${note}`.trim());
      byId("finish-shares").replaceChildren(...shareRows(shares, state.players));
      // A new name for the same winner is no news.
      const result = `${shares.filter(({ share }) => share === shares[0].share).map(({ player }) => player)}`;
      if (dialog.open) announced = result;
      if (announced !== result && !document.querySelector("dialog[open]")) {
        announced = result;
        dialog.showModal();
      }
    },
  };
}
