import path from "node:path";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { importDirection } from "./tools/lint/import-direction.js";
import { pureGlobals } from "./tools/lint/pure-globals.js";
import { PROJECT_ROOT } from "./tools/project.js";

const FOUNDRY_GLOBALS =
  "foundry game ui canvas CONFIG CONST Hooks Handlebars Actor Item ChatMessage Combat Folder JournalEntry Macro Roll RollTable User fromUuid fromUuidSync";

// These load the whole of Foundry's types, which takes most of the time. LINT_QUICK=1 leaves them out.
const typeAware = {
  files: ["src/**/*.ts"],
  languageOptions: { parserOptions: { project: "tsconfig.json", tsconfigRootDir: PROJECT_ROOT } },
  rules: {
    "@typescript-eslint/no-floating-promises": "error",
    "@typescript-eslint/no-misused-promises": "error",
    "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
  },
};

export default defineConfig(
  globalIgnores(["dist", "release", "test-results", "playwright-report", ".cache"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { local: { rules: { "import-direction": importDirection, "pure-globals": pureGlobals } } },
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", varsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  { files: ["*.js", "tools/**", "packs/**", "tests/**"], languageOptions: { globals: globals.node } },
  {
    // Tests and the rehearsal cast hold code that runs in a seat's page.
    files: ["tests/**", "tools/rehearsal-cast.js"],
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY_GLOBALS.split(" ").map((name) => [name, "readonly"])),
      },
    },
    rules: {
      // Playwright reads a fixture's needs from its first parameter, which must be a pattern even when empty.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
      "no-redeclare": ["error", { builtinGlobals: false }],
      // The TypeScript preset leaves undefined names to tsc, which does not read tests.
      "no-undef": "error",
      // Tests are not type-checked, and the stand-in has to copy the shape of Foundry's classes.
      "@typescript-eslint/no-dynamic-delete": "off",
      "@typescript-eslint/no-explicit-any": "off",
      "@typescript-eslint/no-extraneous-class": "off",
      "@typescript-eslint/no-non-null-assertion": "off",
    },
  },
  { files: ["src/**/*.ts"], rules: { "local/import-direction": ["error", path.join(PROJECT_ROOT, "src")] } },
  {
    files: ["src/rules/**/*.ts", "src/guests/*/rules/**/*.ts", "src/guests/*/rules.ts"],
    languageOptions: { parserOptions: { lib: ["esnext"] } },
    rules: {
      "local/pure-globals": "error",
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Rules are pure: pass in the faces." },
      ],
    },
  },
  process.env.LINT_QUICK === "1" ? {} : typeAware,
);
