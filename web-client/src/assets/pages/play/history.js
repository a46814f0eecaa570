/** @import { Store } from "../../state/store.js" */
/** @import { Diff, Game, Request } from "../../types.js" */
import { underBase } from "../../base.js";
import { t } from "../../language/translate.js";
import { fetchReplay } from "../../net/api.js";
import { askFirst, GO_BACK } from "../../ui/confirm.js";
import { byId, element } from "../../ui/dom.js";
import { problemOf } from "../../ui/format.js";
import { captionOf } from "../../ui/players/caption.js";

const ROWS_AT_A_TIME = 200;

/**
 * The list of moves, newest first. The host can go back to any of them.
 *
 * @param {object} page
 * @param {Store} page.store
 * @param {Game} page.game
 * @param {string} page.watch
 * @param {number} [page.lastVisit] the seq that this browser had last seen
 * @param {(request: Request) => void} page.send
 */
export function mountHistory({ store, game, watch, lastVisit, send }) {
  const dialog = byId("history", HTMLDialogElement);
  const list = byId("history-rows");
  const note = byId("history-note");
  const more = byId("history-more");
  /** @type {(Diff | undefined)[]} Those not yet listed, oldest first. */
  let unlisted = [];

  /** @param {Diff | undefined} diff */
  function row(diff) {
    const seq = diff?.seq ?? 1;
    const link = element("a", {
      href: underBase(`/r/${watch}#${seq}`),
      title: t("See it in the replay // a move"),
    });
    link.append(captionOf(diff, store.state.players));
    const item = element("li", {}, element("span", { class: "seq" }, `${seq}`), link);
    if (seq === lastVisit && seq < store.seq) {
      item.className = "last-seen";
      item.dataset.label = t("New since your last visit // the moves above this line");
    }
    if (mayRewind() && seq < store.seq) {
      const name = {
        "aria-label": t("Go back here, to step {step}", { step: seq }),
        "data-close": "",
      };
      const back = element(
        "button",
        { type: "button", class: "quiet", ...name },
        t("Go back here // to this move; short"),
      );
      back.addEventListener("click", () => askFirst(GO_BACK, () => send({ type: "rewind", seq })));
      item.append(back);
    }
    return item;
  }

  const mayRewind = () => store.isHost && game.isShared(store.state);

  function listMore() {
    list.append(...unlisted.splice(-ROWS_AT_A_TIME).reverse().map(row));
    more.hidden = unlisted.length === 0;
  }
  more.addEventListener("click", listMore);

  return async function open() {
    list.replaceChildren();
    more.hidden = true;
    note.textContent = t("Loading…");
    dialog.showModal();
    try {
      const seq = store.seq;
      const [, ...diffs] = await fetchReplay(watch);
      unlisted = [undefined, ...diffs];
      note.textContent =
        unlisted.length < seq
          ? t("Later moves stay hidden until this round is over.")
          : mayRewind()
            ? t("Going back is a move, so you can undo it.")
            : t("Choose a move to see it in the replay.");
      list.replaceChildren();
      listMore();
    } catch (failure) {
      note.textContent = problemOf(failure);
    }
  };
}
