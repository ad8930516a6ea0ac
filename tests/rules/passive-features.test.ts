// The shipped features that work without being used.
import { describe, expect, test } from "vitest";
import { loadOf } from "../../src/rules/conflicts/held";
import { FeatureShow } from "./support/features";

describe("passive features", () => {
  test("Deep Conflict takes the highest Conflict out of the Load", async () => {
    const show = new FeatureShow();
    await show.give("ann", "quiet");
    await show.give("ann", "pushy", 3);
    expect(loadOf(show.actor("ann"))).toBe(4);
    expect(loadOf(show.grant("ann", "deep-conflict").actor("ann"))).toBe(1);
  });

  test("Audience Empathy pays for a failure after a confession, and takes it back if the check is saved", async () => {
    const show = new FeatureShow().grant("ann", "audience-empathy").grant("bo", "inspire");
    await show.roll("ann", [6, 1, 1, 1]);
    expect(show.sentiment("ann")).toBe(0);
    await show.roll("ann", [6, 1, 1, 1], { circumstances: ["you have just confessed"] });
    expect(show.sentiment("ann")).toBe(1);
    const inspired = await show.use("bo", "inspire", { on: "ann" });
    expect(show.sentiment("ann")).toBe(0);
    await show.undo(inspired);
    expect(show.sentiment("ann")).toBe(1);
  });

  test("Prep Speed stores two dice for one Destiny Die, as far as there is room", async () => {
    const show = new FeatureShow().archetype("ann", "intelligent", 3).grant("ann", "prepared-pool", "prep-speed");
    await show.rig(2, 5).use("ann", "prepared-pool");
    expect([show.tray("ann"), show.destiny("ann")]).toEqual([[2, 5], 2]);
    await show.endScene();
    await show.rig(6).use("ann", "prepared-pool");
    await show.endScene();
    expect([show.tray("ann"), await show.whyNot("ann", "prepared-pool")]).toEqual([[2, 5, 6], "Feature.TrayFull"]);
  });
});
