import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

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
  { files: ["test/**", "*.js"], languageOptions: { globals: globals.node } },
  { files: ["test/browser/**", "test/bench/**"], languageOptions: { globals: globals.browser } },
];
