/** @import { Player, State, TvDefinition } from "../../types.js" */
import { fromAfar } from "../../canvas/afar.js";
import { Camera } from "../../canvas/camera.js";
import { keepPainted } from "../../canvas/surface.js";
import { t } from "../../language/translate.js";
import { element } from "../../ui/dom.js";
import { stopwatch } from "../../ui/format.js";
import { draw } from "./board/draw.js";
import { Entries } from "./board/entries.js";
import { Puzzle } from "./board/puzzle.js";
import { isRace, progress } from "./progress.js";
import { ranking } from "./race/results.js";

/** @param {State} state a race's grid stays empty until it is over, and is then the leader's */
function cellsOf(state) {
  if (!isRace(state)) return state.board.cells;
  const leader = state.status === "finished" ? ranking(state)[0] : undefined;
  return (leader && state.players[leader.player].cells) ?? {};
}

/** @type {(racer: Player, now: number) => string | undefined} */
function noteOn({ millis, startsAt = 0 }, now) {
  if (millis !== undefined) return t("Solved in {duration}", { duration: stopwatch(millis) });
  if (startsAt <= now) return undefined;
  return t("Starts in {time} // a racer; short", { time: stopwatch(startsAt - now + 999) });
}

/** @type {TvDefinition} */
export const tv = {
  board(area, store) {
    const puzzle = new Puzzle(store.state.board.grid);
    const canvas = element("canvas", { role: "img", "aria-label": t("The board") });
    area.replaceChildren(canvas);
    const camera = new Camera(puzzle.rows, puzzle.columns, Infinity);
    const repaint = keepPainted(canvas, camera, (context, frame) => {
      const hasCursors = !isRace(store.state) && store.state.status === "playing";
      const cursors = hasCursors ? store.cursors : [];
      draw(context, fromAfar(frame, canvas), puzzle, new Entries(cellsOf(store.state)), {
        cursors,
      });
    });
    return { show: repaint };
  },

  setup: (state) =>
    isRace(state)
      ? t("A race: everyone gets the same puzzle, and the first to solve it wins.")
      : t("Everyone solves one puzzle together."),

  // Those who wait could otherwise begin in their heads.
  cover: ({ players, status }, now) =>
    status === "playing" &&
    Object.values(players).some(({ startsAt, left }) => !left && startsAt > now)
      ? { heading: t("Head start"), note: t("The puzzle is shown once everyone has started.") }
      : undefined,

  tally(state, now) {
    const { total, byPlayer } = progress(state);
    const counts = (
      isRace(state) ? ranking(state).map(({ player }) => player) : Object.keys(state.players)
    )
      .map((player) => ({
        player,
        count: byPlayer?.get(player) ?? 0,
        note: noteOn(state.players[player], now),
      }))
      .filter(({ player, count }) => count > 0 || !state.players[player].left);
    return { heading: t("Digits filled in"), counts, goal: isRace(state) ? total : undefined };
  },
};
