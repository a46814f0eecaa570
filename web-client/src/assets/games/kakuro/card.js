/** @import { GameCard } from "../../types.js" */
/** @import { Inspection } from "./editor/report.js" */
import { underBase } from "../../base.js";
import { fromServer, t } from "../../language/translate.js";
import { inspect, startGame } from "../../net/api.js";
import { sentence } from "../../ui/format.js";
import { spokenCell } from "../../ui/screen-reader.js";
import { loadBooklet } from "../load.js";
import { sendToEditor } from "./editor/saved-drafts.js";
import { showPreview } from "./preview.js";
import { SAMPLE } from "./sample.js";

const SIZES = ["5x5", "7x7", "9x9", "11x11", "13x13", "16x16", "20x20", "25x25", "12x8", "16x10"];
const EASY = t("Easy // a level");
const MEDIUM = t("Medium // a level");
const HARD = t("Hard // a level");
const EXPERT = t("Expert // a level");

/** @type {GameCard} */
export const card = {
  name: t("Kakuro"),
  lead: t("A crossword of sums, on one shared grid, with a helper that explains."),
  choices: [
    {
      name: "size",
      label: t("Size"),
      usual: "9x9",
      values: SIZES.map((size) => [size, size.replace("x", " × ")]),
    },
    {
      name: "level",
      label: t("Level // of difficulty"),
      values: [
        ["easy", EASY],
        ["medium", MEDIUM],
        ["hard", HARD],
        ["expert", EXPERT],
      ],
    },
    {
      name: "mode",
      label: t("Play // label of the choice: together, or a race"),
      values: [
        ["coop", t("Together // a way to play")],
        ["race", t("A race // a way to play")],
      ],
    },
    {
      name: "help",
      label: t("Help // label of the choice: how much is allowed"),
      values: [
        ["all", t("All // help")],
        ["hints", t("Hints only")],
        ["none", t("None // no help")],
      ],
    },
  ],
  daily: {},
  dailyLevels: [EASY, EASY, MEDIUM, MEDIUM, HARD, HARD, EXPERT],
  againstBot: (options, changed) => ({ ...options, size: "7x7", ...changed, mode: "race" }),
  extras: [
    {
      label: t("Play the sample"),
      run: (options) => startGame("kakuro", { ...options, puzzle: SAMPLE.join("\n") }),
    },
    { label: t("Editor // of puzzles"), run: () => location.assign(underBase("/editor")) },
    {
      label: t("Booklet // of puzzles to print; short"),
      run: async (options) => (await loadBooklet("kakuro"))(card, options),
    },
  ],
  preview: showPreview,
  rules: [
    [
      t("Fill every white cell // in bold, and goes on: with a digit from 1 to 9."),
      t("with a digit from 1 to 9. // follows: Fill every white cell"),
    ],
    [
      t("Each run adds up to its clue."),
      t("A number above the diagonal is for the run across; one below it is for the run down."),
    ],
    [t("No digit twice in a run."), t("So 4 in two cells is 1 and 3, never 2 and 2.")],
  ],
  own: {
    heading: t("Paste a puzzle, or drop its file here"),
    help: t(
      "A line for each row, with spaces between cells: `#` is black, `.` is white, and `23\\17` is a clue of 23 down and 17 across. A spreadsheet, a puzz.link address or a pzprv3 file works too. To copy one from a newspaper, use the editor.",
    ),
    placeholder: "#   4\\  3\\\n\\3  .   .\n\\4  .   .",
    label: t("Play this puzzle"),
    async play(puzzle, options) {
      /** @type {Inspection} */
      const { flaws, solutions, grid } = await inspect("kakuro", { puzzle });
      const start = () => startGame("kakuro", { ...options, puzzle });
      const mend = { label: t("Open it in the editor"), run: () => sendToEditor(grid) };
      if (flaws.length > 0) {
        const place = flaws[0].cell ? `${spokenCell(flaws[0].cell)}: ` : "";
        return { text: sentence(place + fromServer(flaws[0], flaws[0].cause)), actions: [mend] };
      }
      if (solutions !== "none") return start();
      const text = t("This puzzle has no solution. A clue may be mistyped.");
      return { text, actions: [mend, { label: t("Play it anyway // a puzzle"), run: start }] };
    },
  },
};
