/** @import { Game, State } from "../../../types.js" */
import { shareRows } from "../../../ui/players/avatars.js";
import { byId, setText } from "../../../ui/dom.js";
import { duelColumns } from "../../../ui/ghosts/duel.js";
import { handicapText } from "../../../ui/players/handicap.js";
import { mountReview } from "./review.js";

/**
 * The closing screen. It opens when the game finishes, and again if the winner changes. It closes
 * if an undo reopens the game.
 *
 * @param {Game} game
 * @param {string} watch
 */
export function mountFinish(game, watch) {
  const dialog = byId("finish", HTMLDialogElement);
  /** @type {string | undefined} */
  let announced;
  const review = game.hasReview ? mountReview(watch) : undefined;
  let showReview = () => {};
  dialog.classList.toggle("reviewed", game.hasReview);
  byId("review").hidden = !review;
  byId("review-open").addEventListener("click", () => {
    dialog.showModal();
    showReview();
    byId("review").focus();
  });

  return {
    /** @type {(state: State, me?: string) => void} */
    show(state, me) {
      byId("review-open").hidden = !review || state.status !== "finished";
      if (state.status !== "finished") {
        announced = undefined;
        return dialog.close();
      }
      const outcome = game.outcome(state, me);
      const { heading, summary, shares, note = "", failed = false, duel } = outcome;
      byId("finish-seal").hidden = failed;
      setText(byId("finish-heading"), heading);
      setText(byId("finish-summary"), summary);
      // This dialog covers that notice.
      const unapplied = byId("unapplied").hidden ? "" : byId("unapplied-moves").textContent;
      setText(byId("finish-note"), `${unapplied} ${note}`.trim());
      byId("finish-shares").replaceChildren(
        ...shareRows(shares, state.players, (player) => handicapText(game, state, player)),
      );
      byId("finish-shares").hidden = Boolean(duel) && shares.length === 1;
      byId("finish-duel").replaceChildren(...duelColumns(outcome, state));
      byId("finish-beat").hidden = game.attempts(state).length === 0;
      // A new name for the same winner is no news.
      const result = `${shares.filter(({ share }) => share === shares[0].share).map(({ player }) => player)}`;
      if (dialog.open) announced = result;
      if (announced !== result && !document.querySelector("dialog[open]")) {
        announced = result;
        dialog.showModal();
      }
      showReview = () => review?.show(state, me);
      if (dialog.open) showReview();
    },
  };
}
