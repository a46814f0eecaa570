/** @import { Direction, Square } from "../board/puzzle.js" */
/** @import { Example, Step } from "./lessons.js" */
import { t } from "../../../language/translate.js";
import { button, element } from "../../../ui/dom.js";
import { describeSquare } from "../board/describe.js";
import { Entries } from "../board/entries.js";
import { Puzzle } from "../board/puzzle.js";
import { withWholeSums } from "./feedback.js";
import { lighting, makeFigure } from "./figure.js";

const LETTER = /[A-D]/g;

/** @param {Example} example its puzzle, and the square of each letter */
export function readExample({ grid }) {
  const puzzle = new Puzzle(grid.map((line) => line.replace(LETTER, ".")));
  const tokens = grid.flatMap((line) => line.split(" "));
  /** @type {Map<string, Square>} */
  const squares = new Map(
    tokens.flatMap((token, index) => (token.match(LETTER) ? [[token, puzzle.squares[index]]] : [])),
  );
  return { puzzle, squares };
}

/** @param {Example} example is shown as a grid, with its steps to choose from */
export function exampleView(example) {
  const { puzzle, squares } = readExample(example);
  const mentioned = [...squares].filter(([letter]) =>
    example.steps.some(({ text }) => text.includes(`[${letter}]`)),
  );
  let shown = example.steps[0];
  const figure = makeFigure(puzzle, () => lookOf(shown));
  const buttons = example.steps.map((step) =>
    button({}, () => show(step), element("span", {}, ...withLetters(withWholeSums(step.text)))),
  );

  /** @param {Step} step */
  function lookOf(step) {
    const lettered = [...squares];
    const candidates = { ...example.candidates, ...step.candidates };
    /** @param {Direction} direction */
    const lit = (direction) =>
      lettered
        .filter(([letter]) => step[direction]?.includes(letter))
        .flatMap(([, { runs }]) => runs.filter((run) => run.direction === direction));
    const cells = lettered.map(([letter, { name }]) => [
      name,
      { digit: step.digits?.[letter], by: "p1", marks: candidates[letter] },
    ]);
    return {
      entries: new Entries(Object.fromEntries(cells)),
      explanation: lighting({
        runs: [...lit("across"), ...lit("down")],
        letters: new Map(mentioned.map(([letter, { name }]) => [name, letter])),
        target: squares.get("A")?.name,
      }),
    };
  }

  /** @param {Step} step */
  function show(step) {
    shown = step;
    buttons.forEach((it, index) =>
      it.setAttribute("aria-pressed", `${example.steps[index] === step}`),
    );
    figure.repaint();
  }

  const atFirst = new Entries(
    Object.fromEntries(
      [...squares].map(([letter, { name }]) => [
        name,
        { candidates: example.candidates?.[letter] },
      ]),
    ),
  );
  const spoken = [...squares].map(
    ([letter, it]) => `${letter}: ${describeSquare(it, atFirst, {})}`,
  );
  figure.canvas.setAttribute("role", "img");
  figure.canvas.setAttribute("aria-label", spoken.join(" "));
  show(shown);
  return element(
    "section",
    { class: "example card" },
    element("h2", {}, t("An example")),
    figure.element,
    element("ol", {}, ...buttons.map((it) => element("li", {}, it))),
    element("p", { class: "muted" }, t("Choose a step to see it on the grid.")),
  );
}

/** @param {string} text */
const withLetters = (text) =>
  text
    .split(/\[([A-D])\]/)
    .map((part, index) => (index % 2 ? element("b", { class: "letter" }, part) : part));
