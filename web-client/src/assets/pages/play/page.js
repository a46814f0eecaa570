import { openSocket } from "../../net/api.js";
import { Connection } from "../../net/connection.js";
import { GAMES } from "../../games/index.js";
import { arrivingAs, rememberGame, seatToken, unsentMoves } from "../../state/storage.js";
import { Store } from "../../state/store.js";
import { byId } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { sentence } from "../../ui/format.js";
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
/** @type {ReturnType<typeof mountSession> | undefined} */
let screen;
let firstProblem = "";

const connection = new Connection({
  session,
  token: carriedToken ?? (toPlay ? token.get() : undefined),
  store,
  openSocket,
  listener: {
    onWelcome(welcome) {
      banner.online();
      if (welcome.token) {
        token.set(welcome.token);
        arrivingAs(session).set(undefined);
        const title = GAMES[store.state.game].title(store.state);
        rememberGame({ session, watch: welcome.watch, title, at: Date.now() });
      }
      playTime.set(welcome);
      if (screen) return;
      screen = mountSession(store, connection, welcome, playTime);
      if (toPlay && welcome.session && !welcome.player) screen.askToJoin(firstProblem);
    },
    onOffline: banner.offline,
    onRefusal(refusal, request) {
      if (request.type === "chat") screen?.restoreChat(String(request.text));
      toast(sentence(refusal.message));
    },
    onSeatRefused({ code, message }) {
      if (code === "bad_token" && !carriedToken) token.set(undefined);
      arrivingAs(session).set(undefined);
      firstProblem = code === "bad_token" ? "Your old seat was given up." : sentence(message);
      screen?.askToJoin(firstProblem);
    },
    onEnded({ code, message }) {
      banner.online();
      if (code !== "not_found") byId("failure-reason").textContent = sentence(message);
      document.body.dataset.role = "failed";
    },
  },
});

const name = toPlay && arrivingAs(session).get();
if (name) connection.sitDown(name);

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
