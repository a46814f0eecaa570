/** @import { Welcome } from "../../types.js" */
import { loadGame } from "../../games/load.js";
import { openSocket } from "../../net/api.js";
import { Connection } from "../../net/connection.js";
import { arrivingAs, rememberGame, seatToken, unsentMoves } from "../../state/storage.js";
import { Store } from "../../state/store.js";
import { showFailure } from "../../ui/failure.js";
import { sentence } from "../../ui/format.js";
import { toast } from "../../ui/toast.js";
import { mountOfflineBanner } from "./offline-banner.js";
import { PlayTime } from "./play-time.js";
import { mountSession } from "./session.js";

const [, route, typedId] = location.pathname.split("/");
const session = typedId.toLowerCase().replace(/-|%20/g, "");
const toPlay = route === "s";
const token = seatToken(session);
const unsent = unsentMoves(session);

// A seat link has its token after the #, which a browser never sends anywhere.
const carriedToken = toPlay ? /^#seat=(\w+)$/.exec(location.hash)?.[1] : undefined;
if (carriedToken) history.replaceState(null, "", location.pathname);

const store = new Store(toPlay ? unsent.get() : []);
const banner = mountOfflineBanner(store);
const playTime = new PlayTime(store);
/**
 * From the first welcome on. While the game's files load, the connection and the store run on.
 * @type {ReturnType<typeof openGame> | undefined}
 */
let opening;
let loadFailed = false;
let firstProblem = "";

const connection = new Connection({
  session,
  token: carriedToken ?? (toPlay ? token.get() : undefined),
  store,
  openSocket,
  listener: {
    async onWelcome(welcome) {
      banner.online();
      playTime.set(welcome);
      if (welcome.token) {
        token.set(welcome.token);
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
    async onRefusal(refusal, request) {
      const screen = await opening;
      if (request.type === "chat") screen?.restoreChat(String(request.text));
      toast(sentence(refusal.message));
    },
    async onSeatRefused({ code, message }) {
      if (code === "bad_token" && !carriedToken) token.set(undefined);
      arrivingAs(session).set(undefined);
      firstProblem = code === "bad_token" ? "Your old seat was given up." : sentence(message);
      (await opening)?.askToJoin(firstProblem);
    },
    async onEnded({ code, message }) {
      banner.online();
      await opening;
      // After the frame that the session may have asked for, which would show it again.
      requestAnimationFrame(() =>
        showFailure(code === "not_found" ? undefined : message, { retry: false }),
      );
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

if (toPlay) {
  store.subscribe(() => unsent.set(store.unanswered.length > 0 ? store.unanswered : undefined));
}
store.onDiff(({ event, patch }) => {
  const mine = patch.players?.[store.me ?? ""];
  if ((event === "player_kicked" && mine?.left) || (event === "seat_released" && mine?.vacant)) {
    toast("The host has taken your seat away.");
  }
});

addEventListener("online", () => connection.probe());
addEventListener("offline", () => connection.reset());
document.addEventListener("visibilitychange", () => document.hidden || connection.probe());
