/** @import { GameCard } from "../../types.js" */
import { startGame } from "../../net/api.js";
import { mountDice } from "./dice.js";
import { pathOf } from "./path.js";

const PREVIEW = ["glow", "rida", "tepy", "snal"].map((row) => [...row]);

/** @type {GameCard} */
export const card = {
  name: "Boggle",
  lead: "The same letters for everyone. Find words that nobody else does.",
  choices: [
    {
      name: "size",
      label: "Size",
      usual: 4,
      values: [3, 4, 5, 6, 7, 8, 9, 10].map((side) => [side, `${side} × ${side}`]),
    },
    {
      name: "seconds",
      label: "Time",
      usual: 180,
      values: [
        [60, "1 min"],
        [120, "2 min"],
        [180, "3 min"],
        [300, "5 min"],
        [0, "Untimed"],
      ],
    },
    {
      name: "rounds",
      label: "Rounds",
      values: [1, 2, 3, 5, 10].map((count) => [count, `${count}`]),
    },
    {
      name: "cancelShared",
      label: "Shared words",
      values: [
        [true, "Cancel"],
        [false, "Count"],
      ],
    },
  ],
  daily: { size: 4 },
  extras: [
    {
      label: "Classic 4 × 4 dice",
      run: (options) => startGame("boggle", { ...options, size: 4, dice: "classic" }),
    },
  ],
  preview: (canvas) => mountDice(canvas, 4).show({ tiles: PREVIEW, path: pathOf("grid", PREVIEW) }),
  rules: [
    ["Join tiles that touch", "at a side or a corner. Use each once in a word."],
    ["Longer is better.", "3 or 4 letters score 1, then 2, 3, 5, and 11 for 8 or more."],
    ["Be the only one.", "A word that two players find scores for neither."],
  ],
  own: {
    heading: "Type in the board from a real box",
    help: "A line for each row. Put spaces between the tiles if one is `qu`, and `.` for a blank.",
    placeholder: "qu i t\ne s a\nr n d",
    label: "Play this board",
    play: (grid, options) => startGame("boggle", { ...options, grid }),
  },
};
