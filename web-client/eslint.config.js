import { readdirSync } from "node:fs";
import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import escompat from "eslint-plugin-escompat";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

const LACKING = "iOS 15 lacks it.";

/** The oldest browsers lack these, and the plugins cannot tell what a member belongs to. */
const TOO_NEW = [
  "toReversed",
  "toSorted",
  "toSpliced",
  "with",
  "roundRect",
  "requestSubmit",
  "inert",
  "showPopover",
];

/**
 * The browsers in package.json have all the CSS that was Baseline in 2021. Each exception is either
 * in all of them too, or a nicety that a page works without.
 */
const CSS_BASELINE = {
  available: 2021,
  allowProperties: [
    "accent-color",
    "appearance",
    "color-scheme",
    "contain",
    "outline",
    "overscroll-behavior",
    "resize",
    "rotate",
    "scrollbar-width",
    "text-wrap",
    "translate",
    "user-select",
  ],
  allowPropertyValues: {
    "align-content": ["start", "end"],
    "align-self": ["start", "end"],
    "font-family": ["ui-monospace"],
    "overflow-wrap": ["anywhere"],
  },
  allowSelectors: ["backdrop", "focus-visible"],
  allowUnits: ["dvh"],
};

const KEY_NAMES = "Enter|Escape|Backspace|Delete|Tab|Home|End|Shift|Control|Alt|Meta|Space";
const PROSE = `/^(?!(${KEY_NAMES})$)[A-Z][a-z]+([ ,.:!?…]|$)|[a-z]{2,} [a-z]+ [a-z]{2,}/`;
const NO_MESSAGE = "CallExpression[callee.name=/^t(Nodes)?$/] > *, Property[key.name='class'] > *";

/** It knows English by a capital or by three words, so it is a net, and no proof. */
const UNTRANSLATED = {
  selector: `:matches(Literal[value=${PROSE}]:not([regex]), TemplateElement[value.raw=${PROSE}]):not(${NO_MESSAGE})`,
  message: "Put what people read through t(). See docs/translating.md.",
};

/** A selector's pattern cannot hold a slash itself. */
const SLASH = "\\x2f";
const ROUTES = "api|assets|ws|s|w|r|tv|embed|daily|learn|editor|solver";

/** Where a leading slash is put under the base, or begins no address. */
const MAY_HAVE_SLASH = [
  "CallExpression[callee.name=/^(underBase|addressAt|assetAt|addStylesheet|callGame)$/] > *",
  "CallExpression[callee.property.name=/^(split|join)$/] > *",
  "Property[key.name='stylesheet'] > *",
];

/** A path from the root, one after an origin or in a cookie, and a page's path taken apart. */
const OUTSIDE_BASE = [
  `Literal[value=/^${SLASH}/]:not([regex], ${MAY_HAVE_SLASH})`,
  `TemplateLiteral[quasis.0.value.raw=/^${SLASH}/]:not(${MAY_HAVE_SLASH})`,
  `TemplateElement[value.raw=/^${SLASH}((${ROUTES})(${SLASH}|[?#]|$)|[?#])/]:not(:first-child)`,
  `:matches(Literal[value=/Path=${SLASH}/], TemplateElement[value.raw=/Path=${SLASH}/])`,
  "MemberExpression[object.object.name='location'][object.property.name='pathname']",
].map((selector) => ({ selector, message: "The server may be under a path. Use base.js." }));

/** Each may import only from those before it. */
const LAYERS = ["language", "state", "net", "ui", "canvas", "games", "pages"];
const PAGES = foldersIn("src/assets/pages");
const GAMES = foldersIn("src/assets/games");

const LATE_IMPORT = {
  selector: "ImportExpression",
  message: "It escapes the import rules. Use games/load.js.",
};

const GAME_NAME = {
  selector: `Literal[value=/^(${GAMES.join("|")})$/]`,
  message: "Shared code names no game. Ask it, through a member in types.js.",
};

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
    files: [`**/assets/${files}/*.js`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default [
  { ignores: ["target/"] },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", CSS_BASELINE],
      // What that rule does not look at: a custom property's value, nesting with no &, and (width > 1px).
      "no-restricted-syntax": [
        "error",
        ...["Raw[value=/(light-dark|color-mix)[(]/]", "Rule Rule", "FeatureRange"].map(
          (selector) => ({ selector, message: LACKING }),
        ),
        {
          selector: `:matches(Url, Atrule[name='import'] String)[value=/^${SLASH}/], Raw[value=/url[(].?${SLASH}/]`,
          message: "The server may be under a path. Use a relative address.",
        },
      ],
    },
  },
  { ...js.configs.recommended, files: ["**/*.{js,mjs}"] },
  { ...compat.configs["flat/recommended"], files: ["**/assets/**/*.js"] },
  { ...escompat.configs["flat/recommended"], files: ["**/assets/**/*.js"] },
  {
    files: ["**/*.{js,mjs}"],
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["**/assets/**/*.js"],
    languageOptions: { globals: globals.browser },
    // Where it is missing, the page is never in full screen.
    settings: { polyfills: ["document.fullscreenElement"] },
    rules: {
      "no-restricted-syntax": ["error", LATE_IMPORT, UNTRANSLATED, ...OUTSIDE_BASE, GAME_NAME],
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Users' text must stay text." })),
        ...TOO_NEW.map((property) => ({ property, message: LACKING })),
        { object: "AbortSignal", message: LACKING },
        { object: "crypto", property: "randomUUID", message: "Plain HTTP has no randomUUID." },
      ],
    },
  },
  ...LAYERS.slice(0, 5).map((layer, i) => forbidImports(`${layer}/**`, LAYERS.slice(i + 1))),
  forbidImports("games/**", ["pages", ...GAMES]),
  forbidImports("pages/**", [...PAGES, ...GAMES]),
  {
    files: ["**/assets/games/*/**/*.js"],
    rules: { "no-restricted-syntax": ["error", LATE_IMPORT, UNTRANSLATED, ...OUTSIDE_BASE] },
  },
  {
    files: ["**/assets/games/load.js"],
    rules: { "no-restricted-syntax": ["error", UNTRANSLATED, ...OUTSIDE_BASE, GAME_NAME] },
  },
  { files: ["**/assets/base.js"], rules: { "no-restricted-syntax": "off" } },
  { files: ["test/**", "*.js", "**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["test/{browser,bench,journeys}/**"], languageOptions: { globals: globals.browser } },
];
