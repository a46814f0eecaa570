/** @import { Connection } from "../../../net/connection.js" */
/** @import { Store } from "../../../state/store.js" */
/** @import { Game, GameCard, Request } from "../../../types.js" */
import { underBase } from "../../../base.js";
import { loadCards } from "../../../games/load.js";
import { goToGame, PAGE_OPTIONS } from "../../../net/api.js";
import { seatToken, wasRemoved } from "../../../state/storage.js";
import { withKey } from "../../../ui/attempt.js";
import { byId, element } from "../../../ui/dom.js";
import { problemOf, sentence } from "../../../ui/format.js";
import { choiceFields, optionsIn } from "../../../ui/starting/choices.js";

/**
 * "Play again": the server makes the next game with our seats, and everyone's page follows to it.
 * @param {object} page
 * @param {Store} page.store
 * @param {Game} page.game
 * @param {Connection} page.connection
 * @param {string} page.session
 */
export function mountPlayAgain({ store, game: own, connection, session }) {
  const dialog = byId("again", HTMLDialogElement);
  const form = byId("again-form", HTMLFormElement);
  const start = byId("again-start");
  let chosen = store.state.game;

  /** @type {(game: string, card: GameCard) => HTMLElement} */
  function gameChoice(game, card) {
    const fields = choiceFields(card, "again", card === own.card ? own.options(store.state) : {});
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
  const ownChoice = gameChoice(chosen, own.card);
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
      byId("again-problem").textContent = problemOf(failure);
    }
  }

  /** @type {(request: Request) => Promise<never>} If it is granted, the page leaves. */
  const ask = (request) =>
    new Promise((_, reject) =>
      connection.send(request, undefined, (refusal) => {
        // Someone who has closed the dialog is told, but not asked for a key.
        reject(new Error(refusal.message, { cause: dialog.open ? refusal : undefined }));
        return dialog.open;
      }),
    );

  start.addEventListener("click", () => {
    if (start.hasAttribute("aria-busy")) return;
    start.setAttribute("aria-busy", "true");
    byId("again-problem").replaceChildren();
    const options = { ...optionsIn(form), ...PAGE_OPTIONS };
    const request = { type: "again", game: chosen, options };
    // The server reads the key only when a socket opens.
    const reconnect = () => connection.reset();
    withKey(() => ask(request), reconnect).catch(({ message }) => {
      start.removeAttribute("aria-busy");
      byId("again-problem").textContent = sentence(message);
    });
  });

  const mayFollow = () => Boolean(store.state.next) && !wasRemoved(session).get();
  function follow() {
    const { session: next, watch = "" } = store.state.next ?? {};
    if (!next) return location.assign(underBase(`/w/${watch}`));
    if (!seatToken(next).get()) seatToken(next).set(seatToken(session).get());
    goToGame({ session: next, watch }, store.state.players[store.me ?? ""]?.name);
  }
  // Someone who opens the old link later may want the old game, so they get a button instead.
  store.onDiff(({ event }) => event === "table_moved" && mayFollow() && follow());
  const openers = [byId("again-open"), byId("finish-again")];
  for (const opener of openers) opener.addEventListener("click", open);
  byId("follow").addEventListener("click", follow);

  return {
    show() {
      const mayStart = store.isHost && !store.state.next;
      for (const opener of openers) opener.hidden = !mayStart;
      byId("finish-new").hidden = mayStart;
      byId("moved-on").hidden = !mayFollow();
      if (store.state.next) dialog.close();
    },
  };
}
