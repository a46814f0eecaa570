/** @import { Connection } from "./connection.js" */
/** @import { Store } from "./store.js" */
/** @import { Welcome } from "./types.js" */
import { mountChat } from "./chat.js";
import { byId, oncePerFrame, setText } from "./dom.js";
import { mountFinish } from "./finish.js";
import { GAMES } from "./games/index.js";
import { mountInvite } from "./invite.js";
import { showPlayers } from "./players.js";
import { mountSeat } from "./seat.js";

/**
 * Lays the play page for a session, and keeps it in step with the store.
 * @param {Store} store
 * @param {Connection} connection
 * @param {Welcome} welcome the first
 */
export function mountTable(store, connection, welcome) {
  const game = GAMES[store.state.game]({
    store,
    stage: byId("stage"),
    controls: byId("controls"),
    send: (request, guess) => connection.send(request, guess),
    point: (cell) => connection.point(cell),
  });
  const chat = mountChat(store, (request) => connection.send(request));
  const seat = mountSeat(store, connection);
  const finish = mountFinish();
  mountInvite(welcome);
  document.title = `${game.title} · Gridlog`;
  byId("title").textContent = game.title;
  byId("join-open").hidden = !welcome.session;

  const show = oncePerFrame(() => {
    const { state, me } = store;
    const progress = game.progress(state);
    const solved = state.status === "finished";
    document.body.dataset.role = me ? "player" : "spectator";
    document.body.dataset.status = state.status;
    setText(byId("progress-text"), solved ? "Solved" : `${progress.done} of ${progress.total}`);
    byId("progress", HTMLProgressElement).value = progress.done / progress.total;
    showPlayers(store, progress);
    chat.show();
    seat.show();
    finish.show(state, progress);
  });
  store.subscribe(show);
  show();

  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", show);
    // A drag that selects text and ends outside the dialog is also a click on its backdrop.
    let pressedBackdrop = false;
    dialog.addEventListener("pointerdown", ({ target }) => (pressedBackdrop = target === dialog));
    dialog.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("[data-close]");
      if (button || (pressedBackdrop && target === dialog)) dialog.close();
    });
  }

  // On a small screen, players and chat take the place of the board.
  for (const id of ["people-open", "people-close"]) {
    byId(id).addEventListener("click", () => {
      const open = document.body.classList.toggle("people-shown");
      byId("people-open").setAttribute("aria-expanded", String(open));
      chat.scrollToEnd();
      show();
    });
  }

  return { askToJoin: seat.askToJoin, restoreChat: chat.restore };
}
