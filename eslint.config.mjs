import js from "@eslint/js";
import globals from "globals";

// The scripts directly in static/ are not checked. New ones go in its folders.
export default [{ ...js.configs.recommended, files: ["static/*/**/*.js"], languageOptions: { globals: globals.browser } }];
