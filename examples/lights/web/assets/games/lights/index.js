/** @import { GameDefinition } from "../../types.js" */
import { mountViewport } from "../../canvas/viewport.js";
import { t } from "../../language/translate.js";
import { draw } from "./draw.js";
import { play } from "./play.js";

/** @type {GameDefinition} Seats, chat, history and the closing screen are the page's. */
export const game = {
  play,
  title: ({ board }) => t("Lights Out {size}×{size}", { size: board.size }),
  keys: [
    [t("Arrows // the keys"), t("Choose a light")],
    [t("Space, Enter // the keys"), t("Press it")],
    [t("Ctrl/⌘ Z, Y // the keys"), t("Undo, redo")],
  ],

  progress({ board }) {
    const [on, total] = [Object.keys(board.lit).length, board.size ** 2];
    return {
      done: total - on,
      total,
      counted: (count) => t("{count, plural, one {# dark cell} other {# dark cells}}", { count }),
      label:
        on > 0
          ? t("{on, plural, one {# light on} other {# lights on}}", { on })
          : t("Solved // a puzzle"),
    };
  },

  replay(boardArea, notes, { board }) {
    const viewport = mountViewport(boardArea, {
      rows: board.size,
      columns: board.size,
      label: t("The lights, as they were at this step."),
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
