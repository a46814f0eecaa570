/** @import { Store } from "../../../state/store.js" */
/** @import { Request } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { byId, setText } from "../../../ui/dom.js";
import { sendOnce } from "../../../ui/send-once.js";

/**
 * The host's controls in the list of players, and the way to become host.
 *
 * @param {Store} store
 * @param {(request: Request) => void} send
 */
export function mountHosting(store, send) {
  const dialog = byId("manage", HTMLDialogElement);
  let player = "";

  /** @param {MouseEvent} click */
  function manage({ target }) {
    const chosen =
      target instanceof Element && target.closest("[data-manage]")?.getAttribute("data-manage");
    if (!chosen) return;
    player = chosen;
    const { players, founder } = store.state;
    byId("manage-heading").textContent = players[player].name;
    const isPerson = !players[player].vacant && !players[player].bot;
    byId("manage-handicap").dataset.player = player;
    byId("promote").hidden = !isPerson;
    byId("release").hidden = !isPerson || player === founder;
    byId("kick").hidden = player === founder;
    dialog.showModal();
  }
  for (const list of ["players", "roster"]) byId(list).addEventListener("click", manage);
  for (const type of ["promote", "release", "kick"])
    byId(type).addEventListener("click", () => send({ type, player }));
  byId("lock").addEventListener(
    "click",
    sendOnce({ store, send }, () => ({ type: "lock", locked: !store.state.locked })),
  );
  byId("claim").addEventListener("click", () => send({ type: "claim" }));

  return {
    show() {
      const { state, me, isHost, presence } = store;
      byId("lock").hidden = !isHost;
      setText(
        byId("lock"),
        state.locked
          ? t("Unlock // let new players in; short")
          : t("Lock // keep new players out; short"),
      );
      byId("claim").hidden =
        !me || isHost || (me !== state.founder && presence.has(state.host ?? ""));
    },
  };
}
