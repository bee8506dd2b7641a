import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-eval": "error", "no-shadow": "error", "prefer-const": "error" },
  },
  { files: ["**/*.js"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
];
