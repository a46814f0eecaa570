import assert from "node:assert/strict";
import { test } from "node:test";
import { rulesBrokenBy } from "../lint.js";

for (const [file, code, rule] of [
  ["a.css", "a { color: light-dark(#fff, #000) }", "css/use-baseline"],
  ["a.css", ":root { --card: light-dark(#fff, #000) }", "no-restricted-syntax"],
  ["a.css", "label:has(:checked) { color: red }", "css/use-baseline"],
  ["a.css", "a { b { color: red } }", "no-restricted-syntax"],
  ["a.css", "@media (width > 1px) { a { color: red } }", "no-restricted-syntax"],
  ["a.js", "name.split(/(?<=a)b/);", "escompat/no-regexp-lookbehind"],
  ["a.js", "export class A { static {} }", "escompat/no-class-static-blocks"],
  ["a.js", "new OffscreenCanvas(1, 1);", "compat/compat"],
  ["a.js", "export const last = (steps) => steps.toReversed();", "no-restricted-properties"],
]) {
  test(`the oldest browsers are kept from ${code}`, async () => {
    assert.ok((await rulesBrokenBy(`games/kakuro/${file}`, code)).includes(rule));
  });
}
