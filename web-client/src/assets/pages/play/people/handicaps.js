/** @import { Connection } from "../../../net/connection.js" */
/** @import { Store } from "../../../state/store.js" */
/** @import { Game } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { byId, element } from "../../../ui/dom.js";
import { sentence } from "../../../ui/format.js";
import { avatarAndName } from "../../../ui/players/avatars.js";
import { choiceFields, optionsIn } from "../../../ui/starting/choices.js";
import { toast } from "../../../ui/toast.js";
import { tableNews } from "./news.js";

/**
 * The host's dialog of everyone's handicaps. Each change is sent as it is made.
 * @param {Store} store
 * @param {Game} game
 * @param {Connection} connection
 */
export function mountHandicaps(store, game, connection) {
  const dialog = byId("handicaps", HTMLDialogElement);
  const problem = byId("handicaps-problem");

  /** @param {string} id */
  function formFor(id) {
    const { state } = store;
    const player = state.players[id];
    const choices = game.handicaps(state).map(({ name, label, offered, amount }) => {
      const amounts = new Set([...offered, player.handicap?.[name] ?? []].flat());
      /** @type {[unknown, string][]} */
      const values = [...amounts].sort((a, b) => a - b).map((value) => [value, amount(value)]);
      values.unshift([null, t("As usual // no handicap; short")]);
      return { name, label, values };
    });
    const form = element(
      "form",
      { "aria-label": player.name, "data-player": id },
      element("p", { class: "player" }, ...avatarAndName(state.players, id)),
      choiceFields({ choices }, `handicap-${id}`, player.handicap),
    );
    form.addEventListener("change", () => {
      // The command replaces the whole handicap, so the other games' parts go along.
      const all = { ...store.state.players[id].handicap, ...optionsIn(form) };
      const parts = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null));
      problem.replaceChildren();
      connection.send({ type: "handicap", player: id, ...parts }, undefined, ({ message }) => {
        problem.textContent = sentence(message);
        showForms();
        return dialog.open;
      });
    });
    return form;
  }

  function showForms() {
    const seated = Object.entries(store.state.players).filter(([, { left }]) => !left);
    byId("handicap-rows").replaceChildren(...seated.map(([id]) => formFor(id)));
  }

  const openers = document.querySelectorAll(".handicaps-open");
  for (const opener of openers) {
    opener.addEventListener("click", () => {
      problem.replaceChildren();
      showForms();
      // The dialog that holds the button gives the focus back as it closes.
      opener.closest("dialog")?.close();
      dialog.showModal();
      const player = opener.getAttribute("data-player");
      dialog.querySelector(`[data-player="${player}"]`)?.querySelector("select")?.focus();
    });
  }

  store.onDiff((diff) => {
    const isMine = diff.event === "handicap_set" && diff.patch.players?.[store.me ?? ""];
    const news = isMine && !dialog.open && tableNews(diff, store.state, game);
    if (news) toast(sentence(news));
  });

  return {
    show() {
      const { state, isHost } = store;
      const isUnderWay =
        state.status === "playing" || (state.status === "waiting" && state.board.startsAt);
      const maySet = isHost && !isUnderWay && !state.next && game.handicaps(state).length > 0;
      for (const opener of openers) opener.toggleAttribute("hidden", !maySet);
      if (!maySet) dialog.close();
    },
  };
}
