/** @import { Store } from "../../state/store.js" */
/** @import { GameCard, Request, Welcome } from "../../types.js" */
import { loadCards } from "../../games/load.js";
import { goToGame, openSocket } from "../../net/api.js";
import { seatToken } from "../../state/storage.js";
import { attempt } from "../../ui/attempt.js";
import { choiceFields, optionsIn } from "../../ui/choices.js";
import { byId, element } from "../../ui/dom.js";
import { sentence } from "../../ui/format.js";

/**
 * "Play again": the host makes the next game, and everyone's page follows to it.
 * @param {Store} store
 * @param {GameCard} ownCard of the game that is open
 * @param {(request: Request) => void} send
 */
export function mountPlayAgain(store, ownCard, send) {
  const dialog = byId("again", HTMLDialogElement);
  const form = byId("again-form", HTMLFormElement);
  const myName = () => store.state.players[store.me ?? ""]?.name;
  let chosen = store.state.game;

  /** @type {(game: string, card: GameCard) => HTMLElement} */
  function gameChoice(game, card) {
    const fields = choiceFields(card, "again");
    const radio = element("input", { type: "radio", name: "game" });
    radio.checked = game === chosen;
    if (radio.checked) form.replaceChildren(fields);
    radio.addEventListener("change", () => {
      chosen = game;
      form.replaceChildren(fields);
    });
    return element("label", {}, radio, card.name);
  }

  // The same game can be played again before the others' cards have come, or if they never do.
  const ownChoice = gameChoice(chosen, ownCard);
  byId("again-games").append(ownChoice);

  let cardsAsked = false;
  async function open() {
    dialog.showModal();
    if (cardsAsked) return;
    cardsAsked = true;
    byId("again-problem").replaceChildren();
    try {
      const { loaded } = await loadCards((game, card) =>
        game === store.state.game ? ownChoice : gameChoice(game, card),
      );
      // The open game's button stays where it is, since it may have the focus.
      const place = loaded.indexOf(ownChoice);
      ownChoice.before(...loaded.slice(0, Math.max(place, 0)));
      ownChoice.after(...loaded.slice(place + 1));
    } catch (failure) {
      cardsAsked = false;
      byId("again-problem").textContent = sentence(/** @type {Error} */ (failure).message);
    }
  }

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
  for (const opener of openers) opener.addEventListener("click", open);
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
