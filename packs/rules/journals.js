// The rules and the Host's guide. Their tables and the page of rulings are generated, so that they cannot drift.
import { JOURNALS, pagesOf, table, toPage } from "./_pages.js";

const LEGEND =
  "{Book} is the author's rule, as is all that has no badge. {Ruling} is our reading where the book is unclear. {House} is ours, where it has nothing.";
const RULING = "- {Ruling} ";

const house = ({ system }) => (system.house ? " {House}" : "");
const ofType = (documents, type) => documents.filter((each) => each.type === type);

function conflictTable(conflict) {
  const { key, tier2, tier3, ending } = conflict.system;
  const rows = [{ name: `[${conflict.name}](conflicts:${key})${house(conflict)}` }, tier2, tier3].map(
    ({ name, resolve }, at) => [at + 1, `**${name}**`, `@Tier[${key} ${at + 1}]`, resolve ?? "–"],
  );
  return `${table(["Tier", "Name", "Effect", "Resolve"], rows)}\n\n${tier3.name} is ended by ${ending}.`;
}

const conflicts = (packs) =>
  ["Physical", "Mental", "Social"]
    .flatMap((attribute) => [
      `## ${attribute} Conflicts`,
      ...ofType(packs.conflicts, "conflict")
        .filter(({ system }) => system.attribute === attribute.toLowerCase())
        .map(conflictTable),
    ])
    .join("\n\n");

function levels(packs, key) {
  const { name, system } = ofType(packs.archetypes, "archetype").find((each) => each.system.key === key);
  const rows = ofType(packs.features, "feature")
    .filter((feature) => feature.system.archetype === key)
    .sort((a, b) => a.system.level - b.system.level)
    .map((feature) => [
      feature.system.level,
      `[${feature.name}](features:${feature.system.key})${house(feature)}`,
      feature.system.description.replace(/<\/?p>|\n/g, " ").trim(),
    ]);
  return [`## ${name}`, system.description, rows.length ? table(["Level", "Feature", "Rule"], rows) : ""].join("\n\n");
}

const rulings = (pages) =>
  pages
    .map((page) => ({ ...page, lines: page.text.split("\n").filter((line) => line.startsWith(RULING)) }))
    .filter(({ lines }) => lines.length)
    .map(({ name, lines }) => `## ${name}\n\n${lines.map((line) => line.replace(RULING, "- ")).join("\n")}`)
    .join("\n\n");

function odds() {
  const difficulties = [1, 2, 3, 4, 5];
  const row = (pool) => difficulties.map((difficulty) => `@Odds[${pool} ${difficulty}]`);
  return table(
    ["Dice", ...difficulties.map((each) => `Difficulty ${each}`)],
    [2, 3, 4, 5, 6].map((pool) => [pool, ...row(pool)]),
  );
}

export default ({ packs }) => {
  const blocks = {
    legend: () => `<p class="ea-legend">${LEGEND}</p>`,
    conflicts: () => conflicts(packs),
    levels: (key) => levels(packs, key),
    rulings: () => rulings(pagesOf("rules")),
    odds,
  };
  return Object.entries({ rules: "How to play Elimination Arc", guide: "The Host's guide" }).map(([journal, name]) => ({
    _id: JOURNALS[journal],
    name,
    pages: pagesOf(journal).map((page) => toPage(page, packs, blocks)),
  }));
};
