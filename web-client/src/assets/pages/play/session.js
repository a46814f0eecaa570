/** @import { Connection } from "../../net/connection.js" */
/** @import { Pending, Store } from "../../state/store.js" */
/** @import { Game, Refusal, Request, Welcome } from "../../types.js" */
/** @import { PlayTime } from "../../state/play-time.js" */
import { fetchState } from "../../net/api.js";
import { lastSeen, seatToken } from "../../state/storage.js";
import { dailyName } from "../../ui/daily-text.js";
import { makeDialogsClosable } from "../../ui/dialogs.js";
import { byId, oncePerFrame, setText, ticking } from "../../ui/dom.js";
import { sentence, stopwatch, withoutAdvice } from "../../ui/format.js";
import { openBeatThis } from "../../ui/ghosts/beat-this.js";
import { toast } from "../../ui/toast.js";
import { mountDaily } from "./finish/daily.js";
import { mountFinish } from "./finish/finish.js";
import { mountPlayAgain } from "./finish/play-again.js";
import { mountStandings } from "./finish/standings.js";
import { mountHistory } from "./history.js";
import { mountHowTo } from "./how-to.js";
import { mountMenu } from "./menu.js";
import { mountBots } from "./people/bots.js";
import { mountChat } from "./people/chat.js";
import { mountHandicaps } from "./people/handicaps.js";
import { mountHosting } from "./people/hosting.js";
import { mountInvite } from "./people/invite.js";
import { announceMoves } from "./people/news.js";
import { showPlayers } from "./people/players.js";
import { mountSeat } from "./people/seat.js";
import { mountUnapplied } from "./unapplied.js";
import { sendGuardingUndo } from "./undo-guard.js";

/**
 * Sets the play page up for a session, and keeps it in step with the store.
 *
 * @param {object} page
 * @param {Game} page.game
 * @param {Store} page.store
 * @param {Connection} page.connection
 * @param {Welcome} page.welcome the first
 * @param {PlayTime} page.playTime
 */
export function mountSession({ game, store, connection, welcome, playTime }) {
  const { watch, session = "" } = welcome;
  const seen = lastSeen(watch);
  const lastVisit = seen.get();
  /** @param {Request} request */
  const send = (request) => connection.send(request);

  function beatThis() {
    const { state, me } = store;
    openBeatThis({ id: watch, state, me, attempts: game.attempts(state) });
  }
  for (const id of ["beat-open", "finish-beat"]) byId(id).addEventListener("click", beatThis);

  const openHistory = mountHistory({ store, game, watch, lastVisit, send });
  const { printed, showChangesSince, onRefusal } =
    game.play({
      store,
      watch,
      boardArea: byId("board-area"),
      controls: byId("controls"),
      send: sendGuardingUndo(store, connection),
      point: (...cursor) => connection.point(...cursor),
      now: () => connection.serverNow(),
      played: () => playTime.read(connection.serverNow()).millis,
      openHistory,
      beatThis,
    }) ?? {};
  const chat = mountChat(store, send);
  const seat = mountSeat(store, connection);
  const finish = mountFinish(game, watch);
  const hosting = mountHosting(store, send);
  const bots = mountBots({ store, game, session, send });
  const handicaps = mountHandicaps(store, game, connection);
  const standings = mountStandings(store, watch);
  const again = mountPlayAgain({ store, game, connection, session });
  const showUnapplied = mountUnapplied(game);
  const token = () => seatToken(session).get();
  mountMenu({ store, game, watch, openHistory, token, printed });
  mountDaily({ store, card: game.card, connection, welcome });
  mountHowTo(game, store.state);
  announceMoves(store, game);
  mountInvite(welcome, () => store.me && token());
  makeDialogsClosable();

  const name = game.title(store.state);
  const title = store.state.daily ? dailyName({ name }) : name;
  document.title = `${title} · Gridlog`;
  byId("title").textContent = title;
  byId("join-open").hidden = !welcome.session;

  const showTimer = ticking(1000, () => {
    if (!game.isShared(store.state)) return false;
    const { millis, running } = playTime.read(connection.serverNow());
    setText(byId("timer"), stopwatch(millis));
    return running;
  });

  const show = oncePerFrame(() => {
    const { state, me } = store;
    const progress = game.progress(state, me);
    if (me && document.body.dataset.role !== "player") {
      document.body.dataset.role = "player";
      byId("board-area").querySelector("canvas")?.focus();
    }
    if (!me) document.body.dataset.role = "spectator";
    document.body.dataset.status = state.status;
    setText(byId("progress-text"), progress.label);
    byId("progress", HTMLProgressElement).value = progress.done / progress.total;
    // Between rounds, the results need the room.
    byId("waiting").hidden = state.status !== "waiting" || game.attempts(state).length > 0;
    showPlayers(store, game, progress);
    chat.show();
    seat.show();
    hosting.show();
    bots.show();
    handicaps.show();
    standings.show();
    again.show();
    showTimer();
    finish.show(state, me);
    // A hidden tab gets no frames, so what happens meanwhile does not count as seen.
    seen.set(store.seq);
  });
  store.subscribe(show);
  show();
  for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", show);

  if (showChangesSince && lastVisit && lastVisit < store.seq && game.isShared(store.state)) {
    // Play goes on without the changes if they cannot be had.
    fetchState(watch, lastVisit).then(
      ({ state }) => showChangesSince(state),
      () => {},
    );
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

  /** @type {(refusal: Refusal, move: Pending) => void} */
  function showRefusal(refusal, { request, guess, late }) {
    if (request.type === "chat") chat.restore(String(request.text));
    const wasShown = onRefusal?.(refusal, request);
    const cameTooLate = guess && ["wrong_phase", "not_joined"].includes(refusal.code);
    if (late || cameTooLate) showUnapplied(request, withoutAdvice(refusal.message));
    else if (!wasShown) toast(sentence(refusal.message));
  }

  return { title, askToJoin: seat.askToJoin, showRefusal };
}
