// Whatever is spent on a private check, or comes of it, those left out see the sheets as they were.
import { expect, test } from "vitest";
import { asSeenBy, destinySeenBy } from "../../src/rules/contestants/view";
import { FeatureShow } from "./support/features";
import { PLAYERS } from "./support/memory-table";
import { toHost } from "./support/show";

const [ANN, , CY] = PLAYERS;

/** Questions and the log have audiences of their own. */
const sheets = (show, user = CY) =>
  ["ann", "bo"].map((id) => {
    const { items, system } = asSeenBy(show.state, user, show.actor(id));
    return { items, ...system, log: null, questions: null, destiny: destinySeenBy(show.state, user, show.actor(id)) };
  });

test("a Prepared Die stays in the tray, whoever's it was", async () => {
  const show = new FeatureShow();
  for (const actor of ["ann", "bo"]) await show.grant(actor, "prepared-pool").prepare(actor, 6);
  const before = sheets(show);
  await show.roll("ann", [1, 1, 1, 1], {}, toHost);
  await show.run("ann", show.useStored("ann", 6, "ann", 0));
  await show.run("host", show.useStored("bo", 6, "ann", 1));
  expect(sheets(show)).toEqual(before);
  expect(sheets(show, ANN).map(({ stored }) => stored)).toEqual([{}, {}]);
});

test("what waited for the next check goes on waiting, until one is made in the open", async () => {
  const show = new FeatureShow();
  await show.give("ann", "overexposed", 2);
  await show.run("bo", show.ability("ann", show.item("ann", "overexposed").id));
  const before = sheets(show);
  await show.roll("ann", [6], { attribute: "social" }, toHost);
  expect(sheets(show)).toEqual(before);
  await show.roll("ann", [6, 1], { attribute: "social" });
  expect(sheets(show)[0].marks).toEqual({});
});

test("Down With Me does not tell of a Critical Failure", async () => {
  const show = new FeatureShow().grant("ann", "down-with-me");
  const before = sheets(show);
  await show.roll("ann", [1, 1, 1, 1], {}, toHost);
  await show.use("ann", "down-with-me", { on: "ann", target: "bo" });
  expect([show.sentiment("bo"), sheets(show)]).toEqual([-2, before]);
});

test("closure leaves the Conflict on the sheet, and a step that it took away stays unseen", async () => {
  const show = new FeatureShow().grant("ann", "flashback-scene");
  await show.give("ann", "leg");
  const before = sheets(show);
  for (const key of ["leg", "quiet"]) {
    await show.roll("ann", [3, 1, 1, 1], {}, toHost);
    await show.convert("ann", ...(key === "quiet" ? [key] : []));
    await show.use("ann", "flashback-scene", { on: "ann", conflict: show.item("ann", key).id });
    await show.answer("host");
    expect(sheets(show)).toEqual(before);
  }
  expect(show.conflicts("ann")).toEqual([]);
});

test("nothing beyond its dice comes of a check that no Host saw", async () => {
  const show = new FeatureShow().grant("ann", "down-with-me", "emotional-conversion");
  await show.roll("ann", [1, 1, 1, 1], {}, { whisper: ["ann"] });
  expect(await show.whyNot("ann", "down-with-me", { on: "ann", target: "bo" })).toBe("Feature.Unwitnessed");
  await show.use("ann", "emotional-conversion", { on: "ann", die: "0", payment: "quiet" });
  expect(show.faceList("ann")).toEqual([3, 1, 1, 1]);
});

test("undoing a private check shows nothing either", async () => {
  const show = new FeatureShow();
  const before = sheets(show);
  await show.undo(await show.roll("ann", [6, 6, 6, 6, 6], { destiny: 1 }, toHost));
  expect(sheets(show)).toEqual(before);
});
