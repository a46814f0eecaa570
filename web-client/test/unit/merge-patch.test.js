import assert from "node:assert/strict";
import { test } from "node:test";
import { mergePatch } from "../../src/assets/state/merge-patch.js";

test("a patch merges objects, replaces arrays and removes with null", () => {
  const before = { a: { b: 1, c: 2 }, list: [1, 2], gone: 1 };
  const after = mergePatch(before, { a: { b: null, d: { e: null } }, list: [3], gone: null });
  assert.deepEqual(after, { a: { c: 2, d: {} }, list: [3] });
  assert.deepEqual(before, { a: { b: 1, c: 2 }, list: [1, 2], gone: 1 });
});

test("what a patch leaves alone keeps its identity", () => {
  const before = { players: {}, chat: {} };
  assert.equal(mergePatch(before, { chat: { 3: "hi" } }).players, before.players);
});

test("a user's word is a key like any other", () => {
  const after = mergePatch({}, JSON.parse('{"__proto__":{"points":1},"constructor":{"points":2}}'));
  assert.deepEqual(Object.keys(after), ["__proto__", "constructor"]);
  assert.equal(after.points, undefined);
  assert.deepEqual(after.constructor, { points: 2 });

  const later = mergePatch(after, JSON.parse('{"__proto__":{"shared":true}}'));
  assert.deepEqual(Object.entries(later)[0], ["__proto__", { points: 1, shared: true }]);
  assert.equal(later.shared, undefined);
});
