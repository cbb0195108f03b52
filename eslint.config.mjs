import js from "@eslint/js";
import globals from "globals";

// Prettier leaves comments and HTML as they are. A text to translate must stay on one line.
const lineLength = [
  "error",
  { code: 100, ignorePattern: '^ *(\\S+ )?(say\\()?"', ignoreRegExpLiterals: true },
];

// The scripts directly in static/ are not checked. New ones go in static/src/.
export default [
  {
    files: ["static/src/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { ...js.configs.recommended.rules, "max-len": lineLength },
  },
];
