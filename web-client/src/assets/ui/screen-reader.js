/** @import { Store } from "../state/store.js" */
/** @import { Game } from "../types.js" */
import { t } from "../language/translate.js";
import { byId, element, setText } from "./dom.js";

const LINES_KEPT = 5;

/** @param {string} text tells a screen reader where I am, in place of what it was told before */
export const announcePosition = (text) => setText(byId("spoken-position"), text);

/** @param {string} cell such as "r2c3" */
export const spokenCell = (cell) =>
  cell.replace(/r(\d+)c(\d+)/, (_, row, column) =>
    t("row {row}, column {column}", { row, column }),
  );

/**
 * Tells a screen reader what the others do.
 * @param {Store} store
 * @param {Game} game
 */
export function announceMoves(store, game) {
  const lines = byId("spoken-moves");
  store.onDiff((diff) => {
    if (diff.by && diff.by === store.me) return;
    const action = SEATING.get(diff.event) ?? game.describe(diff, store.state);
    if (!action) return;
    const who = diff.by ? `${store.state.players[diff.by].name} ` : "";
    lines.append(element("p", {}, `${who}${action}.`));
    if (lines.children.length > LINES_KEPT) lines.firstChild?.remove();
  });
}

const SEATING = new Map([
  ["player_joined", t("joined // follows a player's name")],
  ["seat_taken", t("is back // follows a player's name")],
  ["player_left", t("left // the game; follows a player's name")],
]);
