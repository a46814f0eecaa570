// Finds every message that people read, in the pages, their scripts and the server's sources.
// Run with a language, it prints those that the language lacks, with where each is used.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";
import { parseHTML } from "linkedom";
import { translateMarkup } from "../src/assets/language/markup.js";
import { partsOf } from "../src/assets/language/placeholders.js";

const ROOT = join(import.meta.dirname, "../..");
const SOURCES = ["web-client/src", "server/src/main/java", "protocol/src/main/java"];
const JAVA_STRING = /"(?:[^"\\]|\\.)*"/g;
const JAVA_CALL = new RegExp(
  String.raw`(?<![\w.]|Phrase )phrase\(\s*((?:${JAVA_STRING.source}[\s+]*)*)(.)`,
  "g",
);

const FINDERS = {
  js(source, file) {
    const keys = [];
    walk(parse(source, { ecmaVersion: "latest", sourceType: "module" }), {
      CallExpression({ callee, arguments: [key] }) {
        if (!["t", "tNodes"].includes(callee.name)) return;
        if (key.type !== "Literal") throw new Error(`${file}: a key must be one literal`);
        keys.push(key.value);
      },
    });
    return keys;
  },
  html(source) {
    const keys = [];
    translateMarkup(parseHTML(source).document.documentElement, (key) => keys.push(key) && key);
    return keys;
  },
  java: (source, file) =>
    [...source.matchAll(JAVA_CALL)].map(([, literals, next]) => {
      if (!literals || !",)".includes(next)) throw new Error(`${file}: a key must be a literal`);
      return literals
        .match(JAVA_STRING)
        .map((it) => JSON.parse(it))
        .join("");
    }),
};

/** One with a note has an order to translate, at least. */
const hasWords = (key) =>
  key.includes(" // ") ||
  partsOf(key).some((part) => (typeof part === "string" ? /\p{L}/u.test(part) : part.forms.other));

/** Each key, with a file that uses it. */
export function messagesInUse() {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .sort()
      .map((name) => join(ROOT, folder, name)),
  );
  return new Map(
    files.flatMap((file) => {
      const find = FINDERS[basename(file).split(".")[1]];
      const keys = find ? find(readFileSync(file, "utf8"), file) : [];
      return keys.filter(hasWords).map((key) => [key, relative(ROOT, file)]);
    }),
  );
}

export const translationsTo = (language) =>
  JSON.parse(readFileSync(join(ROOT, `web-client/src/assets/language/${language}.json`), "utf8"));

if (process.argv[1] === import.meta.filename) {
  const known = translationsTo(process.argv[2]);
  const missing = [...messagesInUse()].filter(([key]) => !Object.hasOwn(known, key));
  console.log(JSON.stringify(Object.fromEntries(missing), null, 2));
}
