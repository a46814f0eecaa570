// The scenes that end every game: its outcome, and the evening's standings.

/** @import { Game, Scene, State } from "../../types.js" */
/** @import { Row } from "../../ui/players/tv-rows.js" */
import { t } from "../../language/translate.js";
import { BOT } from "../../ui/players/avatars.js";
import { standingRows } from "../../ui/players/standings.js";
import { revealedRows } from "../../ui/players/tv-rows.js";
import { ghostRow, noteOn } from "./people.js";

const OUTCOME_MILLIS = 7000;
const STANDINGS_MILLIS = 9000;

/** @type {(state: State, game: Game) => Scene[]} */
export const closingScenes = (state, game) =>
  state.status === "finished" ? [outcomeScene(state, game), ...standingsScene(state)] : [];

/** @type {(state: State, game: Game) => Scene} Rivals come from last to first. */
function outcomeScene(state, game) {
  const { heading, summary, shares, duel } = game.outcome(state);
  const places = state.standings?.games.at(-1)?.places ?? {};

  const isContest = Boolean(duel) || Object.keys(places).length > 0;
  /** @type {Row[]} */
  const rows = shares
    .filter(({ player }) => state.players[player])
    .map(({ player, share, label }) => ({
      player,
      name: state.players[player].name,
      note: noteOn(game, state, player),
      label,
      place: places[player],
      share: isContest ? 0 : share,
    }));
  if (state.ghost && duel) {
    const ahead = rows.filter(({ player = "" }) => duel.leadOf(player) >= 0).length;
    rows.splice(ahead, 0, { ...ghostRow(state.ghost), label: duel.ghostLabel });
  }
  const { list, millis } = revealedRows(rows, { lastFirst: isContest });
  return {
    name: "outcome",
    heading,
    lead: summary,
    content: [list],
    verdictMillis: isContest ? millis : undefined,
    millis: millis + OUTCOME_MILLIS,
  };
}

/** @type {(state: State) => Scene[]} None until some game has had a winner. */
function standingsScene({ standings, players }) {
  const rows = standingRows(standings).map(({ player, name, place, wins, points }) => ({
    player,
    name,
    place,
    note: players[player]?.bot && BOT,
    gain: wins > 0 ? t("{count, plural, one {# win} other {# wins}}", { count: wins }) : undefined,
    label: `${points}`,
  }));
  if (rows.length === 0) return [];
  const { list, millis } = revealedRows(rows, { lastFirst: false });
  const count = standings?.games.length ?? 0;
  return [
    {
      name: "standings",
      heading: t("Standings"),
      lead: t("Points after {count, plural, one {# game} other {# games}}", { count }),
      content: [list],
      millis: millis + STANDINGS_MILLIS,
    },
  ];
}
