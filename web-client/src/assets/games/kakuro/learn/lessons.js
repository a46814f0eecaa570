import { t } from "../../../language/translate.js";

/**
 * A step of a worked example, and what the grid shows with it. Cells go by their letters.
 *
 * @typedef {object} Step
 * @property {string} text with `[A]` for a cell
 * @property {string} [across] the cells whose runs across are lit
 * @property {string} [down]
 * @property {Record<string, number[]>} [candidates] in place of the example's own
 * @property {Record<string, number>} [digits]
 */

/**
 * @typedef {object} Example
 * @property {string[]} grid in grid notation, with a letter for each cell that a step needs
 * @property {Record<string, number[]>} [candidates]
 * @property {Step[]} steps the last one writes the digit of A
 */

/**
 * @typedef {object} Lesson
 * @property {string} technique
 * @property {string} idea
 * @property {Example} example
 * @property {string} [task] what to look for. The solver's last resorts have nothing to practise
 * @property {boolean} [listsSums] whether the sums with one combination follow it
 */

const CELLS = { A: "[A]", B: "[B]", C: "[C]", D: "[D]" };

/** @type {Lesson[]} */
const EASY = [
  {
    technique: "last_cell",
    idea: t(
      "When a run has one empty cell, add up the digits that it has. What is missing from the clue goes in that cell. Look for this after every digit that you write.",
    ),
    task: t("Find a run with one empty cell, and fill it."),
    example: {
      grid: ["\\20 9 A 4"],
      steps: [
        { text: t("The run must make 20, and has 9 + 4 = 13 so far."), across: "A" },
        { text: t("That leaves 20 − 13 = 7 for {A}.", CELLS), across: "A", digits: { A: 7 } },
      ],
    },
  },
  {
    technique: "no_repeats",
    idea: t(
      "A digit that is in a run already cannot go there again. Every cell is in two runs, so cross off the digits of both. Where long runs meet, only one may be left.",
    ),
    task: t("Find a cell whose two runs already hold eight different digits."),
    example: {
      grid: [
        "# # # 37\\ # # #",
        "# # # 8 # # #",
        "# # # 6 # # #",
        "\\23 3 1 A 4 . 2",
        "# # # 9 # # #",
        "# # # . # # #",
        "# # # 7 # # #",
      ],
      steps: [
        {
          text: t("The run across has 1, 2, 3 and 4, so {A} is none of those.", CELLS),
          across: "A",
          candidates: { A: [5, 6, 7, 8, 9] },
        },
        { text: t("The run down has 6, 7, 8 and 9. Only 5 is left."), down: "A", digits: { A: 5 } },
      ],
    },
  },
  {
    technique: "one_combination",
    idea: t(
      "Very small and very large sums can be made from only one set of digits. That tells you which digits a run holds, though not their order. The same goes for what is left of a sum in a run that is partly filled.",
    ),
    task: t(
      "Find a sum that can be made in only one way. Which of its digits does a crossing run allow?",
    ),
    listsSums: true,
    example: {
      grid: ["# 17\\ #", "\\16 A .", "# . #"],
      steps: [
        {
          text: t("16 in two cells can only be 7 + 9, since 8 + 8 repeats a digit."),
          across: "A",
          candidates: { A: [7, 9] },
        },
        { text: t("17 in two cells can only be 8 + 9."), down: "A", candidates: { A: [8, 9] } },
        {
          text: t("{A} is in both runs, and the only digit that they share is {digit}.", {
            ...CELLS,
            digit: 9,
          }),
          across: "A",
          down: "A",
          digits: { A: 9 },
        },
      ],
    },
  },
  {
    technique: "crossing",
    idea: t(
      "Even a sum with several combinations leaves some digits out. List the digits that each of a cell’s two runs can use, and keep those on both lists. This works best where a low sum crosses a high one.",
    ),
    task: t("Find a cell whose two runs have only one possible digit in common."),
    example: {
      grid: ["# 14\\ #", "\\6 A .", "# . #"],
      steps: [
        {
          text: t("6 in two cells is 1 + 5 or 2 + 4."),
          across: "A",
          candidates: { A: [1, 2, 4, 5] },
        },
        {
          text: t("14 in two cells is 5 + 9 or 6 + 8."),
          down: "A",
          candidates: { A: [5, 6, 8, 9] },
        },
        {
          text: t("{A} is in both runs, and the only digit that they share is {digit}.", {
            ...CELLS,
            digit: 5,
          }),
          across: "A",
          down: "A",
          digits: { A: 5 },
        },
      ],
    },
  },
];

/** @type {Lesson[]} */
const MEDIUM = [
  {
    technique: "bounds",
    idea: t(
      "From here on, pencil in each cell’s candidates: the digits that its two runs still allow. Then ask how much the other cells of a run can make, at most and at least. Your cell must make up the rest. With only two empty cells, each candidate needs its exact partner in the other.",
    ),
    task: t("Find a cell for which the rest of its run leaves only one digit."),
    example: {
      grid: ["# # # #", "\\20 A B C"],
      candidates: { A: [4, 5, 6, 7], B: [2, 4], C: [7, 9] },
      steps: [
        {
          text: t("{B} and {C} make at most 4 + 9 = 13.", CELLS),
          across: "A",
        },
        {
          text: t(
            "So {A} is at least 20 − 13 = 7. Of its candidates, only 7 is large enough.",
            CELLS,
          ),
          across: "A",
          digits: { A: 7 },
        },
      ],
    },
  },
  {
    technique: "one_home",
    idea: t(
      "Turn the question round: ask where a digit can go. If every combination of a run uses some digit, and only one cell can take it, it goes there, whatever other candidates that cell has.",
    ),
    task: t("Find a digit that a run must have, and that only one of its cells can take."),
    example: {
      grid: ["# # # #", "\\8 A B C"],
      candidates: { A: [1, 2, 3, 4], B: [2, 3, 5], C: [2, 4, 5] },
      steps: [
        {
          text: t("8 in three cells is 1 + 2 + 5 or 1 + 3 + 4. Either way, it has a 1."),
          across: "A",
        },
        {
          text: t("Neither {B} nor {C} can be 1, so the 1 goes in {A}.", CELLS),
          across: "A",
          digits: { A: 1 },
        },
      ],
    },
  },
];

/** @type {Lesson[]} */
const HARD = [
  {
    technique: "unsupplied",
    idea: t(
      "A combination can add up and still be impossible, because the cells lack the candidates for it. Strike out such combinations, and look again at those that remain: some digits drop out, and others become certain.",
    ),
    task: t(
      "Strike out the combinations that a run’s candidates cannot make, until a cell is decided.",
    ),
    example: {
      grid: ["# # # #", "\\21 A B C"],
      candidates: { A: [4, 5, 6], B: [6, 8, 9], C: [8, 9] },
      steps: [
        { text: t("21 in three cells is 4 + 8 + 9, 5 + 7 + 9 or 6 + 7 + 8."), across: "A" },
        {
          text: t("No cell can be 7, so only 4 + 8 + 9 remains."),
          across: "A",
          candidates: { A: [4], B: [8, 9] },
        },
        {
          text: t("Of those digits, {A} can take only the 4.", CELLS),
          across: "A",
          candidates: { B: [8, 9] },
          digits: { A: 4 },
        },
      ],
    },
  },
  {
    technique: "pairs_and_triples",
    idea: t(
      "If two cells of a run have the same two candidates and no others, they use up both digits, whichever way round. No other cell of the run can have them. The same holds for three cells with only three digits between them.",
    ),
    task: t(
      "Find two or three cells that use up as many digits, and see what that leaves for the others.",
    ),
    example: {
      grid: ["# # # # #", "\\20 A B C D"],
      candidates: { A: [2, 5, 7], B: [2, 7], C: [2, 7], D: [4, 6, 8, 9] },
      steps: [
        {
          text: t(
            "{B} and {C} can each be only 2 or 7. One takes the 2, and the other the 7.",
            CELLS,
          ),
          across: "A",
        },
        {
          text: t("So {A} is neither 2 nor 7, which leaves 5.", CELLS),
          across: "A",
          digits: { A: 5 },
        },
      ],
    },
  },
  {
    technique: "arrangements",
    idea: t(
      "Put one candidate in its cell, and try to finish the run from the other cells’ candidates. If no order makes the sum without a repeat, strike that candidate out. Begin with runs that have few candidates left.",
    ),
    task: t("Try a cell’s candidates in its whole run, until only one is left."),
    example: {
      grid: ["# # # #", "\\15 A B C"],
      candidates: { A: [2, 4], B: [3, 6, 8], C: [4, 7, 9] },
      steps: [
        {
          text: t("Try 4 in {A}. Then {B} and {C} must make 11.", CELLS),
          across: "A",
        },
        {
          text: t(
            "With 3, 6 or 8 in {B}, {C} would need 8, 5 or 3. It can be none of them.",
            CELLS,
          ),
          across: "A",
          digits: { A: 4 },
        },
        {
          text: t("So {A} is 2, and that works: 2 + 6 + 7 = 15.", CELLS),
          across: "A",
          digits: { A: 2, B: 6, C: 7 },
        },
      ],
    },
  },
];

/** @type {Lesson[]} */
const EXPERT = [
  {
    technique: "region_totals",
    idea: t(
      "Look for a group of empty cells that is joined to the other empty cells by just one. Add up what the group’s runs across still need, and then its runs down. Both totals count the same cells, except for that one, so the difference is its digit.",
    ),
    task: t("Find a region that hangs on one cell, and compare its totals across and down."),
    example: {
      grid: ["# 11\\ 9\\ #", "\\8 B . 12\\", "\\19 . C A", "# # # ."],
      steps: [
        {
          text: t(
            "The two runs across make 8 + 19 = 27. They cover the square of four cells, and {A}.",
            CELLS,
          ),
          across: "AB",
        },
        {
          text: t("The two runs down on the left make 11 + 9 = 20. They cover only the square."),
          down: "BC",
        },
        { text: t("The difference is {A}: 27 − 20 = 7.", CELLS), across: "AB", digits: { A: 7 } },
      ],
    },
  },
  {
    technique: "what_if",
    idea: t(
      "When nothing else works, pick a cell with two candidates, and suppose one of them. Follow what it forces, from run to run. If you reach a run that cannot be completed, the other candidate is right. If you reach no dead end, you have proved nothing yet.",
    ),
    task: t("Suppose a candidate, and follow it to a dead end. Then write the digit that is left."),
    example: {
      grid: ["# 13\\ 11\\", "\\16 A B", "\\8 C D"],
      candidates: { A: [7, 9] },
      steps: [
        {
          text: t("{A} is 7 or 9. Suppose it is 9: then 16 across needs 7 in {B}.", CELLS),
          across: "A",
          digits: { A: 9, B: 7 },
        },
        {
          text: t(
            "Then 11 down needs 4 in {D}, and 8 across needs another 4 in {C}. That is a dead end.",
            CELLS,
          ),
          across: "D",
          down: "D",
          digits: { A: 9, B: 7, C: 4, D: 4 },
        },
        { text: t("So {A} is not 9. It is 7.", CELLS), digits: { A: 7 } },
      ],
    },
  },
  {
    technique: "search",
    idea: t(
      "Now and then, no single “what if” settles anything. What remains is to try every case, with one supposition inside another, until only one survives. That is long work, and better left to the solver. Here it is on a very small scale.",
    ),
    example: {
      grid: ["# 10\\ 8\\", "\\6 A B", "\\12 C D"],
      candidates: { A: [1, 2, 4] },
      steps: [
        {
          text: t("{A} is 1, 2 or 4. With 4, the run of 12 across would be 6 + 6.", CELLS),
          across: "C",
          digits: { A: 4, B: 2, C: 6, D: 6 },
        },
        {
          text: t("With 2, the run of 8 down would be 4 + 4."),
          down: "B",
          digits: { A: 2, B: 4, C: 8, D: 4 },
        },
        {
          text: t("With 1, everything fits. It is the only case left."),
          digits: { A: 1, B: 5, C: 9, D: 3 },
        },
      ],
    },
  },
  {
    technique: "choice",
    idea: t(
      "A well-made Kakuro has one solution, so you never need to guess. One that was typed in may have several. No reasoning can tell them apart: the solver says so and picks one, and you may do the same.",
    ),
    example: {
      grid: ["# 3\\ 3\\", "\\3 A B", "\\3 C D"],
      candidates: { A: [1, 2] },
      steps: [
        { text: t("With 1 in {A}, every run makes 3.", CELLS), digits: { A: 1, B: 2, C: 2, D: 1 } },
        {
          text: t("With 2 it does too. Both solutions are right."),
          digits: { A: 2, B: 1, C: 1, D: 2 },
        },
      ],
    },
  },
];

/** Easiest first, as the solver tries them. */
export const LEVELS = [
  { level: "easy", name: t("Easy // a level"), lessons: EASY },
  { level: "medium", name: t("Medium // a level"), lessons: MEDIUM },
  { level: "hard", name: t("Hard // a level"), lessons: HARD },
  { level: "expert", name: t("Expert // a level"), lessons: EXPERT },
];

export const LESSONS = LEVELS.flatMap(({ lessons }) => lessons);
