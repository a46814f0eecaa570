/** @import { Store } from "../../state/store.js" */
/** @import { Progress } from "../../types.js" */
import { t } from "../../language/translate.js";
import { avatar } from "../../ui/avatars.js";
import { byId, element } from "../../ui/dom.js";
import { amountOf } from "../../ui/format.js";

const AVATARS_IN_HEADER = 3;

/**
 * Shows who is seated, who of them is here, and how much each has done.
 * @param {Store} store
 * @param {Progress} progress
 */
export function showPlayers({ state, me, isHost, presence }, progress) {
  const { byPlayer } = progress;
  const seated = Object.entries(state.players).filter(([, player]) => !player.left);
  /** @param {string} id */
  const isHere = (id) => id === me || presence.has(id);

  const rows = seated.map(([id, { name, vacant }]) => {
    const notes = [
      id === me && t("you // beside my name"),
      id === state.host && t("host // beside a player's name; short"),
      vacant
        ? t("vacant // a seat; short")
        : !isHere(id) && t("away // a player who is offline; short"),
    ];
    return element(
      "li",
      { class: isHere(id) ? "player" : "player away" },
      avatar(id, name),
      element("bdi", { class: "name" }, name),
      element("span", { class: "note" }, notes.filter(Boolean).join(" · ")),
      byPlayer && element("span", { class: "score" }, amountOf(progress, byPlayer.get(id) ?? 0)),
      isHost &&
        id !== me &&
        element(
          "button",
          {
            type: "button",
            class: "quiet",
            "data-manage": id,
            "aria-label": t("Manage {name}", { name }),
          },
          t("Manage // a player; short"),
        ),
    );
  });
  const nobody = element("li", { class: "empty" }, t("Nobody has sat down yet."));
  const list = element("ul", {}, ...(rows.length > 0 ? rows : [nobody]));
  // A button that is replaced between a press and its release is never clicked.
  list.id = "players";
  if (!list.isEqualNode(byId("players"))) byId("players").replaceChildren(...list.children);

  const here = seated.filter(([id]) => isHere(id)).slice(0, AVATARS_IN_HEADER);
  byId("avatars").replaceChildren(...here.map(([id, { name }]) => avatar(id, name)));
}
