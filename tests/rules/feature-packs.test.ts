// What the Archetype and feature packs hold, as the rules read it.
import { expect, test } from "vitest";
import { readPackSources } from "../../tools/packs/sources.js";
import { library } from "./support/show";

test("the packs hold six Archetypes, and every feature belongs to one", () => {
  const counts = Object.keys(library.archetype).map((key) => [
    key,
    Object.values(library.feature).filter(({ system }) => system.archetype === key).length,
  ]);
  expect(Object.fromEntries(counts)).toEqual({
    emotional: 12,
    intelligent: 9,
    leader: 10,
    performer: 10,
    antagonist: 11,
    bland: 0,
  });
});

test("no shipped feature has an effect that the rules cannot read", async () => {
  const { features } = await readPackSources();
  for (const { system } of features.filter(({ type }) => type === "feature"))
    expect(library.feature[system.key].system.effects, system.key).toHaveLength(system.effects.length);
});
