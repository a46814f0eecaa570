/** @import { GameDefinition } from "../../types.js" */
import { mountViewport } from "../../canvas/viewport.js";
import { counted } from "../../ui/format.js";
import { draw } from "./draw.js";
import { play } from "./play.js";

/** @type {GameDefinition} Seats, chat, history and the closing screen are the page's. */
export const game = {
  play,
  title: ({ board }) => `Lights Out ${board.size}×${board.size}`,
  keys: [
    ["Arrows", "Choose a light"],
    ["Space, Enter", "Press it"],
    ["Ctrl/⌘ Z, Y", "Undo, redo"],
  ],

  progress({ board }) {
    const [on, total] = [Object.keys(board.lit).length, board.size ** 2];
    const label = on > 0 ? `${counted(on, "light")} on` : "Solved";
    return { done: total - on, total, unit: "dark cell", label };
  },

  replay(boardArea, notes, { board }) {
    const viewport = mountViewport(boardArea, {
      rows: board.size,
      columns: board.size,
      label: "The lights, as they were at this step.",
      draw: (context, frame) => draw(context, frame, board, []),
    });
    return {
      show({ state }) {
        board = state.board;
        viewport.repaint();
      },
    };
  },
};
