import { readdirSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

const PAGES = ["play", "replay", "start"];
const GAMES = readdirSync(new URL("src/assets/games", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((folder) => folder.name);

/** Imports point one way: from the pages, to the games, to what they share. */
function keepOut(files, folders) {
  const patterns = [
    { regex: `(^|/)(${folders.join("|")})/`, message: "See docs/architecture.md." },
  ];
  return {
    files: [`src/assets/${files}`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Users' text must stay text." })),
        { object: "crypto", property: "randomUUID", message: "Plain HTTP has no randomUUID." },
      ],
    },
  },
  keepOut("**", [...PAGES, "games"]),
  keepOut("*", [...PAGES, "games", "canvas", "ui"]),
  keepOut(`{${PAGES}}/**`, [...PAGES, ...GAMES]),
  keepOut("games/*/**", [...PAGES, ...GAMES]),
  { files: ["test/**", "*.js"], languageOptions: { globals: globals.node } },
  { files: ["test/browser/**", "test/bench/**"], languageOptions: { globals: globals.browser } },
];
