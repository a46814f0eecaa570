/** @import { Store } from "../state/store.js" */
/** @import { Diff, Game, State } from "../types.js" */
import { t } from "../language/translate.js";
import { byId, element, setText } from "./dom.js";
import { handicapText } from "./players/handicap.js";
import { skillName } from "./players/skills.js";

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
    const news = tableNews(diff, store.state);
    const action = news ?? SEATING.get(diff.event) ?? game.describe(diff, store.state);
    if (!action) return;
    const who = diff.by && !news ? `${store.state.players[diff.by].name} ` : "";
    lines.append(element("p", {}, `${who}${action}.`));
    if (lines.children.length > LINES_KEPT) lines.firstChild?.remove();
  });
}

/** @type {(diff: Diff, state: State) => string | undefined} A clause that names whom it is about. */
export function tableNews({ event, patch }, state) {
  if (event === "standings_carried") return t("The standings carry over from the last game");
  const player = state.players[Object.keys(patch.players ?? {})[0]];
  if (!player) return undefined;
  const { name } = player;
  if (event === "bot_seated")
    return t("{name} joins as a bot: {skill}", { name, skill: skillName(player.skill) });
  if (event !== "handicap_set") return undefined;
  const handicap = handicapText(player.handicap, state);
  return handicap
    ? t("Handicap for {name}: {handicap}", { name, handicap })
    : t("{name} has no handicap", { name });
}

const SEATING = new Map([
  ["player_joined", t("joined // follows a player's name")],
  ["seat_taken", t("is back // follows a player's name")],
  ["player_left", t("left // the game; follows a player's name")],
]);
