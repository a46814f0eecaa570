import assert from "node:assert/strict";
import { test } from "node:test";
import { partsOf } from "../../src/assets/language/placeholders.js";
import { LANGUAGES } from "../../src/assets/language/translate.js";
import { messagesInUse, translationsTo } from "../messages.js";

const inUse = messagesInUse();

/** What a translation must keep: each value, how lists are joined, tags, and code in backticks. */
function skeletonOf(message) {
  const parts = partsOf(message);
  const words = parts.filter((part) => typeof part === "string").join("");
  const values = parts
    .filter((part) => part.name)
    .map(({ name, style }) => (style && style !== "plural" ? `${name}, ${style}` : name));
  return [...new Set(values), ...(words.match(/<\/?\w+>|`[^`]*`|[{}]/g) ?? [])].sort();
}

test("messages are found in pages, in scripts and in the server", () => {
  assert.match(inUse.get("Puzzles to play <mark>together</mark>"), /start\.html$/);
  assert.match(inUse.get("{minutes} min {seconds} s"), /format\.js$/);
  assert.match(inUse.get("{word} is not in the word list"), /BoggleRules\.java$/);
});

for (const language of Object.keys(LANGUAGES).filter((it) => it !== "en")) {
  const translations = translationsTo(language);

  test(`${language} has every message, and no others`, () => {
    const missing = [...inUse.keys()].filter((key) => !translations[key]);
    const unused = Object.keys(translations).filter((key) => !inUse.has(key));
    assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
  });

  test(`${language} keeps the values of each message`, () => {
    for (const [key, translation] of Object.entries(translations)) {
      assert.deepEqual([key, skeletonOf(translation)], [key, skeletonOf(key)]);
      assert.ok(!translation.includes(" // "), `${key}: the note is not to be translated`);
      for (const { style, forms } of partsOf(translation).filter((part) => part.name))
        assert.equal(style === "plural", "other" in forms, `${key}: a plural needs "other"`);
    }
  });
}
