/** @import { Game, Request } from "../../types.js" */
import { t } from "../../language/translate.js";
import { byId, element } from "../../ui/dom.js";
import { sentence } from "../../ui/format.js";

/** The commands that games have in common. `nameMove` names a game's own. */
const COMMANDS = new Map([
  ["undo", t("undo // a command, as a noun")],
  ["redo", t("redo // a command, as a noun")],
  ["rewind", t("rewind // a command, as a noun: go back to a move")],
  ["start", t("start // a command, as a noun")],
  ["pause", t("pause // a command, as a noun")],
  ["finish", t("finish // a command, as a noun: end the round")],
  ["hint", t("hint // a command, as a noun")],
  ["again", t("again // a command, as a noun: play again")],
  ["rename", t("rename // a command, as a noun")],
  ["leave", t("leave // a command, as a noun")],
  ["lock", t("lock // a command, as a noun: keep new players out")],
  ["claim", t("claim // a command, as a noun: become host")],
  ["promote", t("promote // a command, as a noun: make host")],
  ["release", t("release // a command, as a noun: free a seat")],
  ["kick", t("kick // a command, as a noun: remove a player")],
]);

/**
 * Names the moves that the page took and the server did not, until the player has read it.
 * @param {Game} game
 */
export function mountUnapplied(game) {
  const notice = byId("unapplied");
  /** @type {Map<string, string[]>} */
  const movesByReason = new Map();
  byId("unapplied-close").addEventListener("click", () => {
    movesByReason.clear();
    notice.hidden = true;
  });

  /** @param {Request} request */
  const nameOf = (request) =>
    request.type === "chat"
      ? t("your line “{text}” // of chat", { text: `${request.text}` })
      : (game.nameMove(request) ?? COMMANDS.get(request.type) ?? request.type);

  /** @type {(request: Request, reason: string) => void} */
  return (request, reason) => {
    movesByReason.set(reason, [...(movesByReason.get(reason) ?? []), nameOf(request)]);
    byId("unapplied-moves").replaceChildren(
      ...[...movesByReason].map(([why, moves]) =>
        element(
          "p",
          {},
          element("strong", {}, t("Not applied: {moves, and}.", { moves })),
          " ",
          sentence(why),
        ),
      ),
    );
    notice.hidden = false;
  };
}
