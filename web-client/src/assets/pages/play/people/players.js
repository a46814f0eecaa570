/** @import { Store } from "../../../state/store.js" */
/** @import { Game, Progress } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { byId, element } from "../../../ui/dom.js";
import { amountOf, dotted } from "../../../ui/format.js";
import { avatar, avatarAndName } from "../../../ui/players/avatars.js";
import { handicapText } from "../../../ui/players/handicap.js";
import { skillName } from "../../../ui/players/skills.js";

const AVATARS_IN_HEADER = 3;

/**
 * Shows who is seated, who of them is here, and how much each has done.
 * @param {Store} store
 * @param {Game} game
 * @param {Progress} progress
 */
export function showPlayers({ state, me, isHost, presence }, game, progress) {
  const { byPlayer } = progress;
  const seated = Object.entries(state.players).filter(([, player]) => !player.left);
  /** @param {string} id */
  const isHere = (id) => id === me || presence.has(id) || state.players[id].bot;

  const rows = seated.map(([id, player]) => {
    const { name, vacant, bot, skill } = player;
    const handicap = handicapText(game, state, id);
    const notes = [
      bot && skillName(skill),
      id === me && t("you // beside my name"),
      id === state.host && t("host // beside a player's name; short"),
      vacant
        ? t("vacant // a seat; short")
        : !isHere(id) && t("away // a player who is offline; short"),
    ];
    return element(
      "li",
      {
        class: ["player", !isHere(id) && "away", (bot || handicap) && "noted"]
          .filter(Boolean)
          .join(" "),
      },
      ...avatarAndName(state.players, id),
      element("span", { class: "note" }, dotted(...notes)),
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
      handicap ? element("span", { class: "handicap" }, handicap) : undefined,
    );
  });
  const nobody = element("li", { class: "empty" }, t("Nobody has sat down yet."));
  fill(byId("players"), rows.length > 0 ? rows : [nobody]);
  // On a small screen the panel is out of sight, so the waiting room lists them too.
  const copies = byId("waiting").hidden ? [] : rows.map((row) => row.cloneNode(true));
  fill(byId("roster"), copies);

  const here = seated.filter(([id]) => isHere(id)).slice(0, AVATARS_IN_HEADER);
  byId("avatars").replaceChildren(...here.map(([id, { name }]) => avatar(id, name)));
}

/**
 * A button that is replaced between a press and its release is never clicked, so equal rows stay.
 * @type {(list: HTMLElement, rows: Node[]) => void}
 */
function fill(list, rows) {
  const isSame =
    rows.length === list.children.length &&
    rows.every((row, index) => row.isEqualNode(list.children[index]));
  if (!isSame) list.replaceChildren(...rows);
}
