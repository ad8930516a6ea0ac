import globals from "globals";

const IMPURE = ["Date", "Temporal", "globalThis", "eval"];
const ALLOWED = new Set([...Object.keys(globals.builtin), "structuredClone"].filter((name) => !IMPURE.includes(name)));

/**
 * An ESLint rule that allows only the language's own deterministic globals. Listing what is allowed catches each of
 * Foundry's and the DOM's hundreds of globals, in any version.
 */
export const pureGlobals = {
  meta: { type: "problem", schema: [] },
  create: (context) => ({
    "Program:exit"(program) {
      const scope = context.sourceCode.getScope(program);
      const references = [...scope.through, ...scope.variables.flatMap((variable) => variable.references)];
      for (const { identifier, isValueReference, resolved } of references) {
        const { name } = identifier;
        const isLanguageType = !isValueReference && resolved && !Object.hasOwn(globals.browser, name);
        if (ALLOWED.has(name) || isLanguageType || name === "const") continue;
        context.report({
          node: identifier,
          message: `Rules are pure, so they may not use the global ${name}. Pass in what they need.`,
        });
      }
    },
  }),
};
