/** @import { Refusal } from "./types.js" */
import { mountBanner } from "./banner.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { seatToken, unsentMoves } from "./memory.js";
import { Store } from "./store.js";
import { mountTable } from "./table.js";
import { toast } from "./toast.js";
import { sentence } from "./words.js";

const [, route, typedId] = location.pathname.split("/");
const session = typedId.toLowerCase().replace(/-|%20/g, "");
const toPlay = route === "s";
const token = seatToken(session);
const unsent = unsentMoves(session);

const store = new Store(toPlay ? unsent.get() : []);
const banner = mountBanner(store);
/** @type {ReturnType<typeof mountTable> | undefined} */
let table;

const connection = new Connection({
  session,
  token: toPlay ? token.get() : undefined,
  store,
  openSocket: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`),
  listener: {
    onWelcome(welcome) {
      banner.online();
      if (welcome.token) token.set(welcome.token);
      if (table) return;
      table = mountTable(store, connection, welcome);
      if (toPlay && welcome.session && !welcome.player) table.askToJoin();
    },
    onOffline: banner.offline,
    onRefusal(refusal, request) {
      if (request.type === "chat") table?.restoreChat(String(request.text));
      toast(sentence(refusal.message));
    },
    onTurnedAway,
  },
});

/** @param {Refusal} refusal */
function onTurnedAway({ code, message }) {
  if (code === "bad_token") {
    token.set(undefined);
    table?.askToJoin("Your old seat was given up.");
  } else if (table && code !== "not_found") {
    table.askToJoin(sentence(message));
  } else {
    banner.online();
    if (code !== "not_found") byId("dead-reason").textContent = sentence(message);
    document.body.dataset.role = "stranger";
  }
}

if (toPlay) {
  store.subscribe(() => unsent.set(store.unanswered.length > 0 ? store.unanswered : undefined));
}
addEventListener("online", () => connection.probe());
addEventListener("offline", () => connection.reset());
document.addEventListener("visibilitychange", () => document.hidden || connection.probe());
