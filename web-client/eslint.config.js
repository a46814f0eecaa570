import { readdirSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

/** Each may import only from those before it. */
const LAYERS = ["state", "net", "ui", "canvas", "games", "pages"];
const PAGES = foldersIn("src/assets/pages");
const GAMES = foldersIn("src/assets/games");

function foldersIn(path) {
  return readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((folder) => folder.name);
}

function forbidImports(files, folders) {
  const patterns = [
    { regex: `(^|/)(${folders.join("|")})/`, message: "See docs/architecture.md." },
  ];
  return {
    files: [`**/assets/${files}`],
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
    files: ["**/assets/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportExpression",
          message: "It escapes the import rules. Use games/load.js.",
        },
      ],
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Users' text must stay text." })),
        { object: "crypto", property: "randomUUID", message: "Plain HTTP has no randomUUID." },
      ],
    },
  },
  ...LAYERS.slice(0, 4).map((layer, i) => forbidImports(`${layer}/**`, LAYERS.slice(i + 1))),
  forbidImports("games/**", ["pages", ...GAMES]),
  forbidImports("pages/**", [...PAGES, ...GAMES]),
  { files: ["**/assets/games/load.js"], rules: { "no-restricted-syntax": "off" } },
  { files: ["test/**", "*.js"], languageOptions: { globals: globals.node } },
  { files: ["test/browser/**", "test/bench/**"], languageOptions: { globals: globals.browser } },
];
