/** @import { Welcome } from "../../types.js" */
import { pageRoute } from "../../base.js";
import { loadGame } from "../../games/load.js";
import { t } from "../../language/translate.js";
import { openSocket } from "../../net/api.js";
import { Connection } from "../../net/connection.js";
import { findRoute, plainId, rememberRoute } from "../../net/route.js";
import { keepUnsent } from "../../state/keep-unsent.js";
import { PlayTime } from "../../state/play-time.js";
import {
  arrivingAs,
  forgetGame,
  myGames,
  rememberGame,
  seatToken,
  unsentMoves,
  wasRemoved,
} from "../../state/storage.js";
import { Store } from "../../state/store.js";
import { showFailure } from "../../ui/failure.js";
import { sentence } from "../../ui/format.js";
import { toast } from "../../ui/toast.js";
import { mountOfflineBanner } from "./offline-banner.js";
import { mountSession } from "./session.js";

const DELETED = t("its founder deleted it, or the server erased it for its age // a game");

const [route, typedId] = pageRoute();
const session = plainId(typedId);
const toPlay = route === "s";
const token = seatToken(session);
const removed = wasRemoved(session);

// A seat link has its token after the #, which a browser never sends anywhere.
const tokenInLink = () => (toPlay ? /^#seat=(\w+)$/.exec(location.hash)?.[1] : undefined);
const carriedToken = tokenInLink();
if (carriedToken) history.replaceState(null, "", location.pathname);
// In a tab that is on this game already, a seat link changes only the hash.
addEventListener("hashchange", () => tokenInLink() && location.reload());

const firstToken = carriedToken ?? (toPlay ? token.get() : undefined);
let unsent = firstToken ? unsentMoves(session, firstToken) : undefined;
const store = new Store(unsent?.get());
keepUnsent(store, () => unsent);
const banner = mountOfflineBanner(store);
const playTime = new PlayTime(store);
/**
 * From the first welcome on. While the game's files load, the connection and the store run on.
 * @type {ReturnType<typeof openGame> | undefined}
 */
let opening;
let loadFailed = false;
let firstProblem = "";

await findRoute(session);
const connection = new Connection({
  session,
  token: firstToken,
  store,
  openSocket: () => openSocket(session),
  listener: {
    async onWelcome(welcome) {
      banner.online();
      rememberRoute(welcome);
      playTime.set(welcome);
      if (welcome.token) {
        token.set(welcome.token);
        unsent = unsentMoves(session, welcome.token);
        removed.set(undefined);
        arrivingAs(session).set(undefined);
      }
      // The network is back, so the files may load now. The seat and unsent moves are stored.
      if (loadFailed) return location.reload();
      const screen = await (opening ??= openGame(welcome));
      if (screen && welcome.token) {
        rememberGame({ session, watch: welcome.watch, title: screen.title, at: Date.now() });
      }
    },
    onOffline: banner.offline,
    async onRefusal(refusal, move) {
      // Moves can be given up on the way in, before the first welcome is passed on.
      await Promise.resolve();
      (await opening)?.showRefusal(refusal, move);
    },
    async onSeatRefused({ code, message }) {
      if (code === "bad_token" && !carriedToken) token.set(undefined);
      const name = arrivingAs(session).get();
      arrivingAs(session).set(undefined);
      // The next game has my token only if the server made it, and I was seated then.
      if (code === "bad_token" && name) return connection.sitDown(name);
      if (code === "bad_token" && !carriedToken) removed.set(true);
      firstProblem = code === "bad_token" ? t("Your old seat was given up.") : sentence(message);
      (await opening)?.askToJoin(firstProblem);
    },
    async onEnded({ code, message }) {
      banner.online();
      const known = myGames.get()?.find((game) => [game.session, game.watch].includes(session));
      const wasDeleted = code === "not_found" && (known || store.confirmed || token.get());
      if (wasDeleted) unsent?.set(undefined);
      if (wasDeleted && known) forgetGame(known.watch);
      await opening;
      // After the frame that the session may have asked for, which would show it again.
      requestAnimationFrame(() => {
        if (wasDeleted) showFailure(DELETED, { retry: false, heading: t("This game was deleted") });
        else showFailure(code === "not_found" ? undefined : message, { retry: false });
      });
    },
  },
});

const name = toPlay && arrivingAs(session).get();
if (name) connection.sitDown(name);

/** @param {Welcome} welcome the first */
async function openGame(welcome) {
  const game = await loadGame(store.state.game).catch((failure) => {
    loadFailed = true;
    showFailure(failure.message, { retry: true });
  });
  if (!game) return undefined;
  const screen = mountSession({ game, store, connection, welcome, playTime });
  if (toPlay && welcome.session && !welcome.player) screen.askToJoin(firstProblem);
  return screen;
}

store.onDiff(({ event, patch }) => {
  const mine = patch.players?.[store.me ?? ""];
  if ((event === "player_kicked" && mine?.left) || (event === "seat_released" && mine?.vacant)) {
    toast(t("The host has taken your seat away."));
    removed.set(true);
  }
});

addEventListener("online", () => connection.probe());
addEventListener("offline", () => connection.reset());
document.addEventListener("visibilitychange", () => document.hidden || connection.probe());
