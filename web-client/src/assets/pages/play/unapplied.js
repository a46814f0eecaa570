/** @import { Game, Request } from "../../types.js" */
import { byId, element } from "../../ui/dom.js";
import { listed, sentence } from "../../ui/format.js";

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
      ? `your line “${request.text}”`
      : (game.nameMove(request) ?? request.type);

  /** @type {(request: Request, reason: string) => void} */
  return (request, reason) => {
    movesByReason.set(reason, [...(movesByReason.get(reason) ?? []), nameOf(request)]);
    byId("unapplied-moves").replaceChildren(
      ...[...movesByReason].map(([why, moves]) =>
        element(
          "p",
          {},
          element("strong", {}, `Not applied: ${listed(moves)}.`),
          " ",
          sentence(why),
        ),
      ),
    );
    notice.hidden = false;
  };
}
