// CommonJS, because only `require` looks in NODE_PATH, where the cached packages are.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-eval": "error", "no-shadow": "error", "prefer-const": "error" },
  },
  { files: ["**/*.js"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
];
