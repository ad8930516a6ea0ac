import { beforeEach, expect, test } from "vitest";
import { Show } from "./support/show";

let show;
beforeEach(() => void (show = new Show()));

test("6 4 3 at Difficulty 3 with both Partials converted earns 5", async () => {
  await show.roll("ann", [6, 4, 3], { attribute: "mental", difficulty: 3 });
  expect(show.sentiment("ann")).toBe(0);
  await show.convert("ann", "idiocy", "idiocy");
  expect(show.result("ann")).toEqual({ successes: 3, outcome: "criticalSuccess" });
  expect([show.sentiment("ann"), show.conflicts("ann")]).toEqual([5, ["Stupidity"]]);
});

test("a conversion needs a Partial, an open check and room on its Conflict", async () => {
  await show.give("ann", "quiet", 2);
  await show.roll("ann", [4, 3, 1, 1]);
  const convert = (user, ...steps) => show.refusal(user, { type: "convert", ...show.on("ann"), steps });
  expect(await convert("bo", "leg")).toBe("NotOwner");
  expect(await convert("ann", "leg", "leg", "leg")).toBe("Check.TooManySteps");
  expect(await convert("ann", "quiet", "quiet")).toBe("Conflict.Full");
  expect(await convert("ann", "constructor")).toBe("Conflict.Unknown");
  expect([await convert("ann", "leg"), await convert("ann", "leg")]).toEqual(["accepted", "Check.Settled"]);
});

test("Destiny Dice buy dice, cannot be overspent, and refill with the episode", async () => {
  await show.roll("ann", [1, 1, 1, 1, 1, 5], { destiny: 2 });
  expect(await show.refusal("ann", { type: "rollCheck", actor: "ann", attribute: "social", destiny: 2 })).toBe(
    "Destiny",
  );
  await show.run("host", { type: "adjust", actor: "bo", of: "destiny", amount: 2 });
  expect([show.destiny("ann"), show.destiny("bo")]).toEqual([1, 5]);
  await show.endEpisode();
  expect([show.destiny("ann"), show.destiny("bo")]).toEqual([3, 3]);
});

test("an open Difficulty has no outcome until the Host fills it in, and only the difference is applied", async () => {
  await show.roll("ann", [6, 6, 5, 5], { difficulty: null });
  expect([show.result("ann").outcome, show.sentiment("ann")]).toEqual([null, 0]);
  for (const [difficulty, sentiment] of [
    [3, 3],
    [5, 0],
    [2, 2],
  ]) {
    await show.run("host", { type: "setDifficulty", ...show.on("ann"), difficulty });
    expect(show.sentiment("ann")).toBe(sentiment);
  }
});

test("a veto returns every step, and is no Critical Failure", async () => {
  await show.give("ann", "leg");
  await show.roll("ann", [4, 3, 1, 1]);
  await show.convert("ann", "leg", "arm");
  await show.run("host", { type: "veto", ...show.on("ann") });
  expect([show.conflicts("ann"), show.sentiment("ann"), show.result("ann").outcome]).toEqual([
    ["Damaged Leg"],
    0,
    "failure",
  ]);
});

test("a check left open settles with its scene", async () => {
  await show.roll("ann", [4, 3, 1, 1]);
  await show.endScene();
  expect([show.latest("ann").open, show.sentiment("ann")]).toEqual([false, -2]);
});

test("a check that a player shows to no Host earns no Sentiment", async () => {
  await show.roll("ann", [6, 6, 6, 6], {}, { whisper: ["ann"] });
  await show.roll("bo", [6, 6, 6, 6], {}, { whisper: ["host"] });
  expect([show.sentiment("ann"), show.sentiment("bo")]).toEqual([0, 2]);
});
