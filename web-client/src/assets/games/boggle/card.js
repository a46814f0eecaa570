/** @import { GameCard } from "../../types.js" */
import { underBase } from "../../base.js";
import { language, t } from "../../language/translate.js";
import { startGame } from "../../net/api.js";
import { CHOICES } from "./choices.js";
import { mountDice } from "./board/dice.js";
import { pathOf } from "./board/path.js";

const PREVIEW = ["glow", "rida", "tepy", "snal"].map((row) => [...row]);

/** @type {GameCard} */
export const card = {
  name: t("Boggle"),
  lead: t("The same letters for everyone. Find words that nobody else does."),
  choices: CHOICES,
  daily: { size: 4, language },
  againstBot: (options) => ({ ...options, teams: 0, target: null }),
  extras: [
    {
      label: t("Classic 4 × 4 dice"),
      run: (options) => startGame("boggle", { ...options, size: 4, dice: "classic" }),
    },
    {
      label: t("Solver // the page that finds all the words on a Boggle board; short"),
      run: () => location.assign(underBase("/solver")),
    },
  ],
  preview: (canvas) => mountDice(canvas, 4).show({ tiles: PREVIEW, path: pathOf("grid", PREVIEW) }),
  rules: [
    [
      t("Join tiles that touch // in bold, and goes on: at a side or a corner."),
      t("at a side or a corner. Use each once in a word. // follows: Join tiles that touch"),
    ],
    [t("Longer is better."), t("3 or 4 letters score 1, then 2, 3, 5, and 11 for 8 or more.")],
    [t("Be the only one."), t("A word that two players find scores for neither.")],
  ],
  own: {
    heading: t("Type in the board from a real box"),
    help: t(
      "A line for each row. Put spaces between the tiles if one is `qu`, and `.` for a blank.",
    ),
    placeholder: "qu i t\ne s a\nr n d",
    label: t("Play this board"),
    play: (grid, options) => startGame("boggle", { ...options, grid }),
  },
};
