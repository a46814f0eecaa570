/** @import { Game, GameDefinition, State } from "../../types.js" */
import { t } from "../../language/translate.js";
import { spokenCell } from "../../ui/screen-reader.js";
import { countDone } from "../outcome.js";
import { slots } from "./slots/game.js";
import { table } from "./table/game.js";

const CAPTION_MILLIS = 1500;

/**
 * What differs between slots and the table.
 * @typedef {Pick<Game, "play" | "replay" | "describe" | "options"> & {keys: string[][], fixedPieces: number}} Mode
 */

/** @param {State} state */
const modeOf = ({ board }) => (board.mode === "table" ? table : slots);

/** @type {GameDefinition} */
export const game = {
  play: (page) => modeOf(page.store.state).play(page),
  replay: (boardArea, notes, first) => modeOf(first).replay(boardArea, notes, first),
  title: ({ board }) => t("Jigsaw {size}", { size: `${board.rows}×${board.cols}` }),
  options: (state) => modeOf(state).options(state),
  describe: (diff, state) => modeOf(state).describe(diff, state),
  keys: (state) => modeOf(state).keys,
  nameMove({ type, cell }) {
    if (type === "place")
      return t("a piece in {cell} // names a move", { cell: spokenCell(`${cell}`) });
    if (type === "move") return t("moving a piece // names a move");
    return type === "lift" ? t("putting a piece back // names a move") : undefined;
  },
  takesBots: true,
  hasReview: true,
  helpEvents: ["piece_deduced", "group_deduced", "hinted"],
  readingMillis: (_, { event }) => (event === "piece_deduced" ? CAPTION_MILLIS : 0),
  isTimeLapse: (state) => modeOf(state) === table,

  partsWritten: ({ patch }) =>
    Object.entries(patch.board?.pieces ?? {})
      .filter(([, piece]) => "cell" in piece)
      .map(([part, { cell }]) => ({ part, value: cell ?? undefined })),

  /** A piece counts for whoever placed it, or joined it to something. */
  progress(state) {
    const total = state.board.rows * state.board.cols - modeOf(state).fixedPieces;
    const { done, byPlayer } = countDone(state.board.pieces);
    const label =
      state.status === "finished"
        ? t("Solved // a puzzle")
        : t("{done} of {total}", { done, total });
    return {
      done,
      total,
      counted: (count) => t("{count, plural, one {# piece} other {# pieces}}", { count }),
      byPlayer,
      label,
    };
  },
};
