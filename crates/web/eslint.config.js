// Its paths count from the repository's root, where .ci/lint/javascript.sh runs it.

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { languageOptions: { sourceType: "commonjs", globals: globals.node } },
  {
    files: ["crates/{web,picture}/**/*.{js,ts}"],
    languageOptions: { sourceType: "module", globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // These are joined with other text into one script, and declare what they take and give.
    files: ["**/templates/*.js", "**/switch/*.cjs"],
    languageOptions: { sourceType: "script" },
  },
];
