/** @import { Store } from "../../../state/store.js" */
/** @import { Diff, Game, State } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { byId, element } from "../../../ui/dom.js";
import { handicapText } from "../../../ui/players/handicap.js";
import { skillName } from "../../../ui/players/skills.js";

const LINES_KEPT = 5;

/**
 * Tells a screen reader what the others do.
 * @param {Store} store
 * @param {Game} game
 */
export function announceMoves(store, game) {
  const lines = byId("spoken-moves");
  store.onDiff((diff) => {
    if (diff.by && diff.by === store.me) return;
    const news = tableNews(diff, store.state, game);
    const action = news ?? SEATING.get(diff.event) ?? game.describe(diff, store.state);
    if (!action) return;
    const who = diff.by && !news ? `${store.state.players[diff.by].name} ` : "";
    lines.append(element("p", {}, `${who}${action}.`));
    if (lines.children.length > LINES_KEPT) lines.firstChild?.remove();
  });
}

/** @type {(diff: Diff, state: State, game: Game) => string | undefined} A clause that names whom it is about. */
export function tableNews({ event, patch }, state, game) {
  if (event === "standings_carried") return t("The standings carry over from the last game");
  const [id] = Object.keys(patch.players ?? {});
  const player = state.players[id];
  if (!player) return undefined;
  const { name } = player;
  if (event === "bot_seated")
    return t("{name} joins as a bot: {skill}", { name, skill: skillName(player.skill) });
  if (event !== "handicap_set") return undefined;
  const handicap = handicapText(game, state, id);
  return handicap
    ? t("Handicap for {name}: {handicap}", { name, handicap })
    : t("{name} has no handicap", { name });
}

const SEATING = new Map([
  ["player_joined", t("joined // follows a player's name")],
  ["seat_taken", t("is back // follows a player's name")],
  ["player_left", t("left // the game; follows a player's name")],
]);
