import assert from "node:assert/strict";
import { test } from "node:test";
import { parseHTML } from "linkedom";
import { onKeys } from "../../src/assets/games/jigsaw/controls.js";

test("an arrow moves on the board, but with Alt it is left to the browser", () => {
  const { Element, HTMLCanvasElement } = parseHTML("");
  const done = [];
  let press;
  const addEventListener = (_, listener) => (press = listener);
  Object.assign(globalThis, { Element, HTMLCanvasElement, addEventListener });
  onKeys({ store: { me: "p1" } }, ({ columns }) => done.push(columns));

  press({ key: "ArrowRight", preventDefault: () => done.push("taken") });
  press({ key: "ArrowLeft", altKey: true, preventDefault: () => done.push("taken") });
  assert.deepEqual(done, ["taken", 1]);
});
