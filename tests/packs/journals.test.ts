import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { POINT_BUDGET } from "../../src/rules/attributes";
import { ACTOR_SCHEMAS, ITEM_SCHEMAS } from "../../src/rules/schemas";
import { pageFor, TOPICS } from "../../src/ui/help/topics";
import { readPackSources } from "../../tools/packs/sources.js";

const packs = await readPackSources();
const [pilot] = packs.pilot;
const pages = [...packs.rules, ...pilot.journal].flatMap((journal) => journal.pages);
const textOf = (name) => pages.find((page) => page.name === name).text.content;
const everything = pages.map((page) => page.text.content).join("\n");
const all = (pattern, text = everything) => [...text.matchAll(pattern)].map((match) => match[1]);

describe("the rules journal", () => {
  // A window can name only a topic of this list: the type of `Screen.help` sees to that.
  test.each(Object.values(TOPICS).flat())("has the page that help on %s opens", (topic) => {
    const { journal, pageId } = pageFor(topic);
    expect(packs.rules.find(({ _id }) => _id === journal).pages.map(({ _id }) => _id)).toContain(pageId);
  });

  test("lists the ruling of every page on one page", () => {
    const marked = all(/<li><span class="ea-origin ruling">Ruling<\/span> (.*)<\/li>/g);
    expect(marked.length).toBeGreaterThan(60);
    expect(all(/<li>(.*)<\/li>/g, textOf("All rulings"))).toEqual(marked);
  });

  test("has a row for every Conflict and feature, badged if it is House", () => {
    const rows = all(/<td>(?:<strong>)?(@UUID.*)<\/td>/g);
    for (const { _id, name, system } of [...packs.conflicts, ...packs.features].filter((each) => each.system)) {
      const row = rows.find((each) => each.includes(`.Item.${_id}]{${name}}`));
      expect(row?.includes("ea-origin house"), name).toBe(!!system.house);
    }
  });
});

describe("the pilot", () => {
  const ofType = (type) => pilot.actors.filter((actor) => actor.type === type);
  const keys = (items, type) =>
    items.filter((item) => item.type === type && item.system).map(({ system }) => system.key);

  test("has one contestant of each Archetype, and as many rivals, all built by the rules", () => {
    const archetypes = ofType("contestant").flatMap(({ items }) => keys(items, "archetype"));
    expect(archetypes.sort()).toEqual(keys(packs.archetypes, "archetype").sort());
    expect(ofType("rival")).toHaveLength(archetypes.length);
    for (const { name, system } of [...ofType("contestant"), ...ofType("rival")])
      expect(system.points.physical + system.points.mental + system.points.social, name).toBe(POINT_BUDGET);
    const pylon = pilot.actors.find(({ name }) => name === "Pylon");
    expect(keys(pylon.items, "feature")).toEqual(["inspire", "burden-share", "coordinate"]);
  });

  test("loses no field to the schemas", () => {
    for (const { type, system } of [...pilot.actors, ...pilot.items])
      expect(v.parse({ ...ACTOR_SCHEMAS, ...ITEM_SCHEMAS }[type], system)).toMatchObject(system);
  });

  test("starts each of its challenges from the notes, in order", () => {
    const notes = pilot.journal[0].pages.map((page) => page.text.content).join("\n");
    expect(all(/@Cue\[challenge ([\w-]+)/g, notes)).toEqual(keys(pilot.items, "challenge"));
  });
});
