import path from "node:path";

/** Each layer may import those after it. Names in one group may import each other. */
const LAYERS = [["ui", "api"], ["table"], ["content"], ["documents"], ["dice"], ["foundry"], ["rules"]];
const DIRECTION = "ui, api -> table -> content -> documents -> dice -> rules";

const depthOf = (layer) => LAYERS.findIndex((group) => group.includes(layer));

/** Where a file or an extensionless import stands: its top folder in src/, and in a guest its name and part. */
function placeOf(src, file) {
  const [layer, guest, part] = path
    .relative(src, file)
    .replace(/\.[jt]s$/, "")
    .split(path.sep);
  return layer === "guests" ? { layer, guest, isRules: part === "rules" } : { layer, isRules: layer === "rules" };
}

function guestProblem(from, to) {
  // src/guests/index.ts may gather the guests for main.ts.
  if (from.guest === "index") return null;
  if (to.layer === "guests" && to.guest !== from.guest && to.guest !== "common") {
    return "A guest may not import another guest. What they share belongs in src/guests/common.";
  }
  return from.isRules && !to.isRules
    ? "A guest's rules may import only src/rules, their own folder and src/guests/common/rules."
    : null;
}

function problem(from, to) {
  if (from.layer === "main" || to.layer === "..") return from.isRules ? "Rules may not import from outside src." : null;
  if (to.layer === "main") return "Nothing may import src/main.ts.";
  const stray = [from.layer, to.layer].find((layer) => layer !== "guests" && depthOf(layer) < 0);
  if (stray) return `src/${stray} is in no layer. The layers are ${LAYERS.flat().join(", ")} and guests.`;
  if (from.layer === "guests") return guestProblem(from, to);
  if (to.layer === "guests") return "Only src/main.ts may import src/guests.";
  if (from.layer === "foundry") return to.layer === "foundry" ? null : "src/foundry may import no other layer.";
  if (depthOf(to.layer) >= depthOf(from.layer)) return null;
  return `src/${from.layer} may not import src/${to.layer}. Imports point one way: ${DIRECTION}.`;
}

/** The fixed text of a specifier: of a template literal, the part before its first placeholder. */
const textOf = (node) => (node?.type === "TemplateLiteral" ? node.quasis[0].value.cooked : node?.value);

/** An ESLint rule that keeps imports inside the folder given as its option pointing one way. */
export const importDirection = {
  meta: { type: "problem", schema: [{ type: "string" }] },
  create(context) {
    const [src] = context.options;
    const from = placeOf(src, context.filename);
    function check(node) {
      const specifier = textOf(node);
      if (typeof specifier !== "string" || !specifier.startsWith(".")) return;
      const message = problem(from, placeOf(src, path.resolve(path.dirname(context.filename), specifier)));
      if (message) context.report({ node, message });
    }
    return {
      "ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType": (node) =>
        check(node.source),
      "CallExpression[callee.object.type='MetaProperty'][callee.property.name='glob']": ({ arguments: [patterns] }) =>
        (patterns.elements ?? [patterns]).forEach(check),
    };
  },
};
