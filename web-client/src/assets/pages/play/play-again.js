/** @import { Store } from "../../state/store.js" */
/** @import { Request, Welcome } from "../../types.js" */
import { goToGame, openSocket } from "../../net/api.js";
import { GAMES } from "../../games/index.js";
import { seatToken } from "../../state/storage.js";
import { attempt } from "../../ui/attempt.js";
import { choiceFields, optionsIn } from "../../ui/choices.js";
import { byId, element } from "../../ui/dom.js";

/**
 * "Play again": the host makes the next game, and everyone's page follows to it.
 * @param {Store} store
 * @param {(request: Request) => void} send
 */
export function mountPlayAgain(store, send) {
  const dialog = byId("again", HTMLDialogElement);
  const form = byId("again-form", HTMLFormElement);
  const myName = () => store.state.players[store.me ?? ""]?.name;
  let chosen = store.state.game;

  /** @param {string} game */
  function choose(game) {
    chosen = game;
    form.replaceChildren(choiceFields(GAMES[game].card, "again"));
  }

  byId("again-games").append(
    ...Object.entries(GAMES).map(([game, { card }]) => {
      const radio = element("input", { type: "radio", name: "game" });
      radio.checked = game === chosen;
      radio.addEventListener("change", () => choose(game));
      return element("label", {}, radio, card.name);
    }),
  );
  choose(chosen);

  byId("again-start").addEventListener("click", () =>
    attempt(
      byId("again-start"),
      (text) => byId("again-problem").replaceChildren(text),
      async () => {
        const {
          session = "",
          watch,
          token,
        } = await createSeated({ game: chosen, name: myName(), options: optionsIn(form) });
        seatToken(session).set(token);
        send({ type: "again", session, watch });
        dialog.close();
      },
    ),
  );

  function follow() {
    const { session, watch = "" } = store.state.next ?? {};
    if (session) goToGame({ session, watch }, myName());
    else location.assign(`/w/${watch}`);
  }
  // Someone who opens the old link later may want the old game, so they get a button instead.
  store.onDiff(({ event }) => event === "table_moved" && store.state.next && follow());
  const openers = [byId("again-open"), byId("finish-again")];
  for (const opener of openers) opener.addEventListener("click", () => dialog.showModal());
  byId("follow").addEventListener("click", follow);

  return {
    show() {
      const { state, isHost } = store;
      for (const opener of openers) opener.hidden = !isHost;
      byId("finish-new").hidden = isHost;
      byId("moved-on").hidden = !state.next;
    },
  };
}

/**
 * Makes a session with me in its first seat, before anyone else can learn of it.
 * @param {object} request
 * @returns {Promise<Welcome>}
 */
function createSeated(request) {
  const socket = openSocket();
  return new Promise((resolve, reject) => {
    socket.onopen = () => socket.send(JSON.stringify({ type: "create", ...request }));
    socket.onclose = () => reject(new Error("the server cannot be reached; try again in a moment"));
    socket.onmessage = ({ data }) => {
      const reply = JSON.parse(data);
      if (reply.type === "welcome") resolve(reply);
      else reject(new Error(reply.message));
      socket.close();
    };
  });
}
