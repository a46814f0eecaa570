import assert from "node:assert/strict";
import { test } from "node:test";
import { Entries } from "../../src/assets/games/kakuro/board/entries.js";
import { readExample } from "../../src/assets/games/kakuro/learn/example.js";
import { judge } from "../../src/assets/games/kakuro/learn/feedback.js";
import { LESSONS } from "../../src/assets/games/kakuro/learn/lessons.js";
import { Puzzle } from "../../src/assets/games/kakuro/board/puzzle.js";
import { techniqueNames } from "../../src/assets/games/kakuro/help/techniques.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Every way to fill an example, as its digits by letter. */
function solutionsOf(example) {
  const { puzzle, squares } = readExample(example);
  const letters = new Map([...squares].map(([letter, square]) => [square, letter]));
  const fill = ([square, ...rest], cells) => {
    if (!square)
      return [Object.fromEntries([...squares].map(([it, { name }]) => [it, cells[name].digit]))];
    return (example.candidates?.[letters.get(square)] ?? DIGITS)
      .map((digit) => ({ ...cells, [square.name]: { digit } }))
      .filter((next) => !new Entries(next).conflicts(square))
      .flatMap((next) => fill(rest, next));
  };
  return fill(puzzle.blanks, {});
}

test("each technique has a lesson, in the solver's order", () => {
  assert.deepEqual(
    LESSONS.map(({ technique }) => technique),
    [...techniqueNames.keys()],
  );
});

for (const { technique, example } of LESSONS) {
  test(`the example of ${technique} adds up, and ends on the digit that is forced`, () => {
    const { digits } = example.steps.at(-1);
    const solutions = solutionsOf(example);
    const fitsOfA = [...new Set(solutions.map(({ A }) => A))];
    assert.deepEqual(fitsOfA, technique === "choice" ? [1, 2] : [digits.A]);
    assert.ok(
      solutions.some((it) => Object.keys(digits).every((cell) => it[cell] === digits[cell])),
    );
    for (const { text } of example.steps) {
      for (const [, terms, result] of text.matchAll(/(\d+(?: [+−] \d+)+) = (\d+)/g)) {
        const numbers = terms.replaceAll("− ", "-").match(/-?\d+/g).map(Number);
        assert.equal(
          numbers.reduce((a, b) => a + b),
          Number(result),
          text,
        );
      }
    }
  });
}

test("a wrong digit is told what it breaks, and whether its cell was the one", () => {
  const puzzle = new Puzzle(["# 3\\ 12\\", "\\4 . .", "\\11 . ."]);
  const position = { answers: { r2c3: 3 }, solution: { r2c3: 3, r3c2: 2, r3c3: 9 } };
  const entries = new Entries({ r2c2: { digit: 1 } });
  const said = (cell, digit) => judge(position, puzzle.named(cell), digit, entries).text;
  assert.equal(
    said("r2c3", 1),
    "4 across has that digit already. You have the right cell, so try again.",
  );
  assert.match(said("r2c3", 5), /^With 5 here, 4 across would add up to 6\./);
  assert.match(said("r3c3", 2), /^12 down needs 12 from 2 cells, and no way to make that uses 2\./);
  assert.match(said("r3c3", 8), /^It breaks no rule yet.* The next step is in another cell\.$/);
  assert.match(said("r3c3", 9), /^9 does belong there/);
});
