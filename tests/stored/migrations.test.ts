import { expect, test, vi } from "vitest";
import { FORMAT, migrate } from "../../src/documents/migrations";
import { salvage } from "../../src/documents/salvage";
import { contestantSchema } from "../../src/rules/contestants/schema";

const steps = [
  (system) => void (system.tags = [...system.tags, "second"]),
  (system, type) => {
    system.tags.push(`third ${type}`);
    if (system.cursed) throw new Error("This step fails.");
  },
];

test("steps run in order from the stored format, and a second run changes nothing", () => {
  const once = migrate({ formatVersion: 1, tags: [] }, "rival", steps);
  expect(once).toEqual({ formatVersion: 3, tags: ["second", "third rival"] });
  expect(migrate(once, "rival", steps)).toBe(once);
  expect(migrate({ formatVersion: 2, tags: [] }, "rival", steps).tags).toEqual(["third rival"]);
});

test("a failing step leaves the document as it was, earlier steps included", () => {
  vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const stored = { formatVersion: 1, tags: [], cursed: true };
  expect(migrate(stored, "rival", steps)).toBe(stored);
  expect(stored).toEqual({ formatVersion: 1, tags: [], cursed: true });
});

test.each([{ goal: "A partial update" }, { formatVersion: 4, tags: [] }])("%j is left alone", (system) => {
  expect(migrate(system, "rival", steps)).toBe(system);
});

test("the current format needs no step", () => {
  const system = { formatVersion: FORMAT };
  expect(migrate(system, "contestant")).toBe(system);
});

test("of hand-edited data only the bad row or field is passed over", () => {
  const entry = { id: "a", order: 1, period: 1, scene: 1, of: "sentiment", amount: 2, reason: "" };
  const entries = { a: entry, b: { ...entry, amount: "lots" } };
  const stored = { goal: "Win", points: { physical: "8", mental: 2 }, checks: 7, entries };
  const { output, lost } = salvage(contestantSchema, stored);
  expect(lost.map((path) => path.join(".")).sort()).toEqual(["checks", "entries.b", "points.physical"]);
  expect(output).toMatchObject({ goal: "Win", points: { physical: 6, mental: 2 }, checks: {} });
  expect(Object.keys(output.entries)).toEqual(["a"]);
  expect(stored.entries.b).toBeDefined();
});
