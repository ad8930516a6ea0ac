import { describe, expect, test } from "vitest";
import { biasTable, currentSpell } from "../../src/rules/audience/bias";
import { purposeIn } from "../../src/rules/challenges/rolls";
import { challengesOf } from "../../src/rules/challenges/results";
import { Studio } from "./support/audience";

async function under(key) {
  const show = new Studio();
  await show.bias(key);
  return show;
}

const WIN = [6, 5, 1, 1];
const GUESS = { attribute: "mental", purpose: { kind: "guess", id: "" } };

test("a d10 rolls the Bias, and each episode needs its own", async () => {
  const show = new Studio();
  expect(biasTable(show.state).map(({ system }) => system.number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  await show.rig(4).take("Bias", "roll");
  expect(currentSpell(show.state).name).toBe("The Underdogs");
  await show.endEpisode();
  expect(await show.refused("awardBias", { actors: ["ann"], call: "match" })).toBe("Bias.None");
  await show.bias("critics");
  expect(Object.keys(show.state.secrets.biases)).toHaveLength(1);
});

test("all that players receive is the same under every Bias, until a quirk pays or it is revealed", async () => {
  const received = async (key) => {
    const show = await under(key);
    await show.roll("ann", WIN);
    await show.host("awardBias", { actors: ["bo"], call: "match" });
    await show.give("cy", "quiet", 2);
    const { board, actors } = show.state;
    const sealed = (name, value) =>
      name === "box" ? value?.data.length : name === "vault" ? Object.values(value).join().length : value;
    return JSON.stringify({ board, actors }, sealed);
  };
  const all = await Promise.all(biasTable(new Studio().state).map(({ system }) => received(system.key)));
  expect(new Set(all).size).toBe(1);
});

test("awards gain their reason with the reveal, and lose it if that is undone", async () => {
  const show = await under("shippers");
  await show.host("awardBias", { actors: ["ann"], call: "clash" });
  expect(show.reasons("ann")).toEqual(["EA.Bias.NoReason"]);
  const reveal = await show.host("revealBias");
  await show.host("awardBias", { actors: ["ann", "bo"], call: "quirk0" });
  expect([show.reasons("ann"), show.sentiment("ann")]).toEqual([["EA.Bias.clash", "EA.Bias.Reason"], 0]);
  await show.undo(reveal);
  expect(new Set(show.reasons("ann"))).toEqual(new Set(["EA.Bias.NoReason"]));
});

test("a changed Bias leaves earlier awards, pays for nothing earlier, and is secret again", async () => {
  const show = await under("thrillSeekers");
  await show.roll("ann", WIN, { difficulty: 4 });
  await show.roll("bo", [1, 1, 1, 1]);
  await show.host("revealBias");
  await show.bias("hecklers");
  await show.roll("cy", [1, 1, 1, 1]);
  expect(["ann", "bo", "cy"].map(show.sentiment)).toEqual([1, -2, 1]);
  expect([show.reasons("ann"), show.reasons("cy").at(-1)]).toEqual([["EA.Bias.Reason"], "EA.Bias.NoReason"]);
});

describe("quirks", () => {
  test("the Strategists pay each winner who bought no die", async () => {
    const show = await under("strategists");
    await show.host("startChallenge", { name: "Tug", format: "group", difficulty: 2, entrants: ["ann", "bo"] });
    const [challenge] = challengesOf(show.state);
    await show.roll("ann", WIN, { purpose: purposeIn(challenge) });
    await show.roll("bo", [...WIN, 1], { purpose: purposeIn(challenge), destiny: 1 });
    expect(show.sentiment("ann")).toBe(0);
    await show.host("closeChallenge", { challenge: challenge.id });
    expect(["ann", "bo"].map(show.sentiment)).toEqual([2, 0]);
  });

  test("the Drama Hounds ask who caused a Tier 2 Conflict", async () => {
    const show = await under("dramaHounds");
    await show.give("bo", "quiet");
    expect(show.offers("Blame")).toEqual([]);
    await show.give("bo", "quiet");
    expect(show.offers("Blame")[0].choices.map(({ id }) => id)).toEqual(["ann", "cy"]);
    await show.take("Blame", "ann");
    await show.give("bo", "quiet");
    await show.take("Blame", "pass");
    expect([show.sentiment("ann"), show.offers("Blame")]).toEqual([3, []]);
  });

  test("the Underdogs pay whoever was lowest as they rolled, but not when all are level", async () => {
    const show = await under("underdogs");
    await show.roll("ann", WIN);
    await show.award("shtick", "bo");
    await show.roll("cy", WIN);
    await show.roll("bo", WIN);
    await show.roll("bo", WIN);
    expect(["ann", "bo", "cy"].map(show.sentiment)).toEqual([0, 2, 0]);
  });

  test("the Memers pay each contestant for one callback a scene", async () => {
    const show = await under("memers");
    const callback = (actor) => show.refused("awardBias", { actors: [actor], call: "quirk0" });
    expect([await callback("ann"), await callback("ann"), await callback("bo")]).toEqual([
      "accepted",
      "Bias.OncePerScene",
      "accepted",
    ]);
    await show.endScene();
    await callback("ann");
    expect(show.sentiment("ann")).toBe(2);
  });

  test("the Purists pay for a Support that succeeds", async () => {
    const show = await under("purists");
    const support = { purpose: { kind: "support", id: `ann:${await show.reckoning("ann")}` } };
    await show.roll("bo", WIN, support);
    await show.roll("cy", [6, 1, 1, 1], support);
    expect(["bo", "cy"].map(show.sentiment)).toEqual([1, 0]);
  });

  test("the Thrill Seekers' award follows its check through correction, strike and undo", async () => {
    const show = await under("thrillSeekers");
    const roll = await show.roll("ann", WIN, { difficulty: 4 });
    expect(show.sentiment("ann")).toBe(1);
    await show.host("strike", show.on("ann"));
    expect(show.sentiment("ann")).toBe(0);
    await show.host("strike", { ...show.on("ann"), struck: false });
    await show.host("setDifficulty", { ...show.on("ann"), difficulty: 3 });
    expect(show.sentiment("ann")).toBe(0);
    await show.host("setDifficulty", { ...show.on("ann"), difficulty: 5 });
    expect(show.sentiment("ann")).toBe(1);
    await show.undo(roll);
    expect([show.entries("ann"), show.state.secrets.biasAwards]).toEqual([[], {}]);
  });

  test("the Critics charge 2 for a shtick, and the Host can correct their share", async () => {
    const show = await under("critics");
    await show.award("shtick", "ann");
    expect(show.sentiment("ann")).toBe(-2);
    await show.host("correctEntry", { actor: "ann", entry: show.entries("ann")[1].id, amount: 0 });
    expect(show.sentiment("ann")).toBe(-1);
  });

  test("the Hecklers pay for a blind Critical Failure only once it is revealed", async () => {
    const show = await under("hecklers");
    await show.roll("ann", [1, 1, 2, 2], {}, { blind: true, whisper: ["host"] });
    expect(show.entries("ann")).toEqual([]);
    await show.endScene();
    expect(show.sentiment("ann")).toBe(1);
  });

  test("a quirk is data: a Host's own Bias works like ours", async () => {
    const show = new Studio();
    const { critics } = show.state.library.bias;
    const quirks = [{ kind: "repriced", label: "", award: "triumph", amount: -1 }];
    const bias = { grumps: { ...critics, system: { ...critics.system, key: "grumps", quirks } } };
    show.editLibrary("bias", bias);
    await show.bias("grumps");
    await show.roll("ann", [6, 6, 6, 6]);
    expect(show.sentiment("ann")).toBe(-1);
  });
});

describe("learning the Bias", () => {
  test("a guess is Mental or Social, at 2 or 3, once a scene, and offers nothing if it fails", async () => {
    const show = await under("theorists");
    const refused = (intent) => show.refused("rollCheck", { actor: "ann", difficulty: 2, ...GUESS, ...intent }, "ann");
    expect([await refused({ attribute: "physical" }), await refused({ difficulty: 1 })]).toEqual([
      "Bias.Guess",
      "Bias.Guess",
    ]);
    await show.roll("ann", [6, 1, 1], GUESS);
    expect([await refused(), show.offers("Guess")]).toEqual(["Limit", []]);
  });

  test("a right guess is confirmed to that player alone, and the Theorists pay for it once", async () => {
    const show = await under("theorists");
    for (const choice of ["hint", "right", "right"]) {
      await show.roll("ann", [6, 6, 1], GUESS);
      await show.take("Guess", choice);
      await show.endScene();
    }
    expect(show.confided("ann").map(({ lines }) => JSON.stringify(lines).includes("Theorists"))).toEqual([
      false,
      true,
      true,
    ]);
    expect([show.sentiment("ann"), show.confided("bo")]).toEqual([2, []]);
  });

  test("Read the Room costs 1 Destiny Die, once an episode, and nothing while there is no Bias", async () => {
    const show = new Studio().grant("ann", "read-the-room");
    const read = () => show.attempt("ann", { type: "useAbility", actor: "ann", item: "read-the-room", effect: 0 });
    expect([(await read()).reason.key, show.destiny("ann")]).toEqual(["EA.Refusal.Bias.None", 3]);
    await show.bias("memers");
    const { id } = await read();
    expect([show.confided("ann")[0].lines[0].data.bias, show.confided("bo"), show.destiny("ann")]).toEqual([
      "The Memers",
      [],
      2,
    ]);
    expect(JSON.stringify([show.played.board, show.played.actors])).not.toMatch(/memers/i);
    expect((await read()).reason.key).toBe("EA.Refusal.Limit");
    expect(await show.refused("undo", { command: id }, "ann")).toBe("Undo.Final");
  });
});
