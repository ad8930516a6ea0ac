// The lines of docs/faults.md that need no browser.
import { expect, test } from "vitest";
import { asSeenBy, destinySeenBy } from "../../src/rules/contestants/view";
import { isAfterRoll } from "../../src/rules/effects/abilities";
import { applyChanges } from "../../src/rules/engine/apply";
import { Vault } from "../../src/table/vault";
import { Studio } from "./support/audience";
import { FeatureShow } from "./support/features";
import { PLAYERS } from "./support/memory-table";
import { library, toHost } from "./support/show";

const [ANN, BO] = PLAYERS;

test("each spend on each kind of roll either works or is refused at no cost", async () => {
  const isSpend = ({ system }) => system.effects.some((effect) => effect.kind === "ability" && isAfterRoll(effect));
  const spends = Object.keys(library.feature).filter((key) => isSpend(library.feature[key]));
  const rolls = {
    ann: (show) => show.roll("ann", [6, 1], { attribute: "social" }),
    bo: (show) => show.roll("bo", [1, 1], { attribute: "social", label: "Sprint", circumstances: ["legs"] }),
    cy: (show) => (show.edit("actors.cy.system.points.physical", 0), show.roll("cy", [])),
    rex: (show) => show.add("rex", "rival").roll("rex", [6, 3, 1], { difficulty: null }),
    "scene-token": (show) => show.add("scene-token", "rival").roll("scene-token", [6, 5, 6]),
  };
  const worked = new Set();
  for (const key of spends)
    for (const [roller, roll] of Object.entries(rolls))
      for (const user of [roller, "di"]) {
        const show = new FeatureShow().add("di", "contestant");
        await roll(show);
        await show.grant(user, key).adjust(user, "sentiment", 9);
        await show.give(user, "quiet");
        show.random = (count) => new Array(count).fill(6);
        const before = show.played;
        const command = show.ability(user, key, { on: roller, die: "1", payment: "pushy", target: "ann", text: "So" });
        const nobodys = { ...command, on: { actor: "", check: "free" } };
        expect(await show.refusal("host", nobodys)).not.toBe("accepted");
        const { ok } = await show.attempt("host", command);
        if (ok) worked.add(roller);
        expect(JSON.stringify(show.played) === JSON.stringify(before), `${key} on ${roller}`).toBe(!ok);
      }
  expect([...worked].sort()).toEqual(Object.keys(rolls).sort());
});

test("a request from an episode that has ended is refused", async () => {
  const show = new FeatureShow();
  await show.endEpisode();
  const command = { type: "takeConflict", actor: "ann", pick: "leg" };
  const late = { game: "", id: show.newId(), period: 1, command, dice: [], whisper: [], blind: false };
  expect(await show.executor.execute(late, ANN)).toMatchObject({ reason: { key: "EA.Refusal.Ended" } });
  expect(show.conflicts("ann")).toEqual([]);
});

test("what a private check cost is hidden on whichever sheet paid for it", async () => {
  const show = new FeatureShow().grant("bo", "hold-the-line").add("blue", "team").add("rex", "rival", { team: "blue" });
  const before = asSeenBy(show.state, BO, show.actor("bo"));
  await show.roll("ann", [1, 1, 1, 1], {}, toHost);
  await show.run("host", show.ability("bo", "hold-the-line", { on: "ann" }));
  expect(asSeenBy(show.state, BO, show.actor("bo"))).toEqual(before);
  await show.roll("rex", [1, 1, 1, 1], { destiny: 1 }, toHost);
  const seenBy = (user) => ["bo", "rex", "blue"].map((id) => destinySeenBy(show.state, user, show.actor(id)));
  expect([BO, ANN, show.state.users.host].map(seenBy)).toEqual([
    [3, 3, 3],
    [2, 3, 3],
    [2, 2, 2],
  ]);
});

test("a Conflict from a private check is hidden on the unlinked tokens that inherit it", async () => {
  const show = new FeatureShow().add("scene-token", "contestant");
  await show.roll("ann", [3, 1, 1, 1], {}, toHost);
  await show.convert("ann", "quiet");
  show.edit("actors.scene-token.items", show.actor("ann").items);
  const held = (user) => Object.keys(asSeenBy(show.state, user, show.actor("scene-token")).items).length;
  expect([ANN, BO].map(held)).toEqual([1, 0]);
});

test("a twist for a lost Reckoning closes its check to players, and is called off if the Host makes it a win", async () => {
  const show = new Studio().grant("bo", "inspire");
  await show.roll("ann", [6, 6, 1, 1], { purpose: { kind: "reckoning", id: await show.reckoning("ann") } });
  await show.rig(1).answer("host", "harmful");
  expect(show.sentiment("ann")).toBe(-2);
  const inspire = { actor: "bo", item: "inspire", effect: 0, on: show.on("ann") };
  expect(await show.refused("useAbility", inspire, "bo")).toBe("Feature.Closed");
  await show.host("useAbility", inspire);
  // 2 for the mending and 1 for the Difficulty.
  expect([show.sentiment("ann"), show.conflicts("ann")]).toEqual([3, ["Damaged Leg"]]);
  await show.host("veto", show.on("ann"));
  expect(show.questions().map(({ question }) => question.kind)).toEqual(["twistOffer"]);
});

test("of the secrets written in several browsers, the latest win", async () => {
  const browsers = [[], [], []].map(
    (codes) => new Vault({ read: () => codes, write: async ([code]) => codes.push(code) }),
  );
  for (const browser of browsers) await browser.ensureKey();
  const all = new Vault({ read: () => browsers.flatMap(({ keyring }) => keyring.read()) });
  let world = { board: { system: { vault: {} } } };
  for (const [tally, at] of [0, 0, 0, 1, 2, 1, 0, 2].entries()) {
    world = applyChanges(world, browsers[at].store(world.board.system.vault, { shadow: { ann: tally } }));
    expect(all.read(world.board.system.vault).secrets.shadow.ann).toBe(tally);
  }
});
