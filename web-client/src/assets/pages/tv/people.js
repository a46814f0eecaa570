// Who is at the table, and how they are getting on.

/** @import { Store } from "../../state/store.js" */
/** @import { Ghost, State, Tally, Tv } from "../../types.js" */
/** @import { Row } from "../../ui/players/tv-rows.js" */
import { t } from "../../language/translate.js";
import { ghostCountAt, ghostName } from "../../ui/ghosts/ghost.js";
import { handicapText } from "../../ui/players/handicap.js";
import { skillName } from "../../ui/players/skills.js";

/** So that the first word or piece does not fill a bar. */
const SHORTEST_SCALE = 10;

/** @param {(string | false | undefined)[]} notes */
const joined = (...notes) => notes.filter(Boolean).join(" · ");

/** @type {(state: State, player: string) => string} What the room should know of a seat. */
export function noteOn(state, player) {
  const { bot, skill, handicap } = state.players[player];
  return joined(
    bot && joined(t("bot // beside a computer player's name; short"), skillName(skill)),
    handicapText(handicap, state),
  );
}

/** @type {(ghost: Ghost) => Row} */
export const ghostRow = (ghost) => ({ name: ghostName(ghost) });

/** @type {(store: Store, player: string) => boolean} */
const isAway = ({ state, presence }, player) => !state.players[player].bot && !presence.has(player);

/** @type {(store: Store, tv: Tv) => Row[]} Team by team, with their points of the evening. */
export function seatedRows(store, tv) {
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
        note: joined(
          team,
          player === state.host && t("host // beside a player's name; short"),
          noteOn(state, player),
        ),
        gain: count ? t("{count, plural, one {# point} other {# points}}", { count }) : undefined,
        away: isAway(store, player),
      };
    })
    .sort((a, b) => a.team.localeCompare(b.team));
  return state.ghost ? [...rows, ghostRow(state.ghost)] : rows;
}

/** @type {(store: Store, tally: Tally, millis: number) => Row[]} After so much play, the leader first. */
export function liveRows(store, { counts, goal }, millis) {
  const { state } = store;
  /** @type {(Row & {count: number})[]} */
  const rows = counts.map(({ player, name = state.players[player].name, badge, note, count }) => ({
    player,
    name,
    badge,
    count,
    note: note ?? noteOn(state, player),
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
