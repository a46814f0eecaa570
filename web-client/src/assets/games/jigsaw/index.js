/** @import { GameDefinition } from "../../types.js" */
import { spokenCell } from "../../ui/screen-reader.js";
import { describe } from "./describe.js";
import { KEYS } from "./keys.js";
import { piecesOf } from "./layout.js";
import { play } from "./play.js";
import { replay } from "./replay.js";

const CAPTION_MILLIS = 1500;

/** @type {GameDefinition} */
export const game = {
  play,
  replay,
  title: ({ board }) => `Jigsaw ${board.rows}×${board.cols}`,
  options: ({ board }) => ({ size: `${Math.max(2, board.rows)}x${Math.max(2, board.cols)}` }),
  nameMove({ type, cell }) {
    if (type === "place") return `a piece in ${spokenCell(`${cell}`)}`;
    return type === "lift" ? "putting a piece back" : undefined;
  },
  describe,
  keys: KEYS,
  helpEvents: ["piece_deduced"],
  readingMillis: (_, { event }) => (event === "piece_deduced" ? CAPTION_MILLIS : 0),

  partsWritten: ({ patch }) =>
    Object.entries(patch.board?.pieces ?? {})
      .filter(([, piece]) => "cell" in piece)
      .map(([part, { cell }]) => ({ part, value: cell ?? undefined })),

  progress(state) {
    const placed = Object.values(piecesOf(state)).filter(({ by }) => by);
    const total = state.board.rows * state.board.cols - 1;
    /** @type {Map<string, number>} */
    const byPlayer = new Map();
    for (const { by = "", deduced } of placed)
      if (!deduced) byPlayer.set(by, (byPlayer.get(by) ?? 0) + 1);
    const label = state.status === "finished" ? "Solved" : `${placed.length} of ${total}`;
    return { done: placed.length, total, unit: "piece", byPlayer, label };
  },
};
