// Who is at the table, and how they are getting on.

/** @import { Store } from "../../state/store.js" */
/** @import { Game, Ghost, State, Tally } from "../../types.js" */
/** @import { Row } from "../../ui/players/tv-rows.js" */
/** @import { Table } from "./table.js" */
import { t } from "../../language/translate.js";
import { dotted, pointsText } from "../../ui/format.js";
import { ghostCountAt, ghostName } from "../../ui/ghosts/ghost.js";
import { BOT } from "../../ui/players/avatars.js";
import { handicapText } from "../../ui/players/handicap.js";
import { skillName } from "../../ui/players/skills.js";

/** So that the first word or piece does not fill a bar. */
const SHORTEST_SCALE = 10;

/** @type {(game: Game, state: State, player: string) => string} What the room should know of a seat. */
export function noteOn(game, state, player) {
  const { bot, skill } = state.players[player];
  return dotted(bot && dotted(BOT, skillName(skill)), handicapText(game, state, player));
}

/** @type {(ghost: Ghost) => Row} */
export const ghostRow = (ghost) => ({ name: ghostName(ghost) });

/** @type {(store: Store, player: string) => boolean} */
const isAway = ({ state, presence }, player) => !state.players[player].bot && !presence.has(player);

/** @type {(table: Table) => Row[]} Team by team, with their points of the evening. */
export function seatedRows({ store, game, tv }) {
  const { state } = store;
  const rows = Object.entries(state.players)
    .filter(([, { left }]) => !left)
    .map(([player, { name }]) => {
      const team = tv.teamOf(state, player) ?? "";
      const count = state.standings?.players[player]?.points;
      return {
        player,
        name,
        team,
        note: dotted(
          team,
          player === state.host && t("host // beside a player's name; short"),
          noteOn(game, state, player),
        ),
        gain: count ? pointsText(count) : undefined,
        away: isAway(store, player),
      };
    })
    .sort((a, b) => a.team.localeCompare(b.team));
  return state.ghost ? [...rows, ghostRow(state.ghost)] : rows;
}

/** @type {(table: Table, tally: Tally, millis: number) => Row[]} After so much play, the leader first. */
export function liveRows({ store, game }, { counts, goal }, millis) {
  const { state } = store;
  /** @type {(Row & {count: number})[]} */
  const rows = counts.map(({ player, name = state.players[player].name, badge, note, count }) => ({
    player,
    name,
    badge,
    count,
    note: note ?? noteOn(game, state, player),
    away: !badge && isAway(store, player),
  }));
  if (state.ghost)
    rows.push({ ...ghostRow(state.ghost), count: ghostCountAt(state.ghost, millis) });
  const scale = goal ?? Math.max(SHORTEST_SCALE, ...rows.map(({ count }) => count));
  return rows
    .sort((a, b) => b.count - a.count)
    .map((row) => ({
      ...row,
      share: row.count / scale,
      label: goal ? `${row.count}/${goal}` : `${row.count}`,
    }));
}
