import { expect, test } from "vitest";
import { levelOf } from "../../src/rules/archetypes/levels";
import { sum } from "../../src/rules/engine/schema";
import { isRivalTeam, lineUp, membersOf, teamsOf } from "../../src/rules/season/cast";
import { Show } from "./support/show";
import { Stage } from "./support/stage";

const idsOn = (show, team) => membersOf(show.state, team).map(({ id }) => id);
const buy = (show, actor, destiny) => show.roll(actor, Array(2 + destiny).fill(1), { destiny });

/** Random picks take the last option. */
function unrigged(show) {
  show.random = (count, sides) => Array(count).fill(sides);
  return show;
}

test("a cast with no teams is one cast", () => {
  expect(lineUp(new Show().state)).toMatchObject([{ team: undefined, members: { length: 3 } }]);
});

test("rivals share their team's Destiny Dice until the merge, and players never do", async () => {
  const show = new Stage();
  await buy(show, "rex", 2);
  expect(["roy", "ann"].map(show.destiny)).toEqual([1, 3]);
  const more = { type: "rollCheck", actor: "roy", attribute: "social", destiny: 2 };
  expect(await show.refusal("host", more)).toBe("Destiny");
  await show.run("host", { type: "merge" });
  await buy(show, "roy", 1);
  expect(["rex", "roy"].map(show.destiny)).toEqual([3, 2]);
  expect(idsOn(show, "")).toHaveLength(6);
  await show.run("host", { type: "merge", merged: false });
  await show.endEpisode();
  expect([show.destiny("rex"), idsOn(show, "blues")]).toEqual([3, ["rex", "roy", "rue"]]);
});

test("undoing a gift to the shared pool undoes what spent it", async () => {
  const show = new Stage();
  const gift = await show.run("host", { type: "adjust", actor: "rex", of: "destiny", amount: 1 });
  await buy(show, "roy", 4);
  await show.undo(gift);
  expect([show.destiny("rue"), show.latest("roy")]).toEqual([3, undefined]);
});

test("every change to the teams can be undone", async () => {
  const show = unrigged(new Stage());
  const before = show.played;
  for (const command of [
    { type: "createTeam", name: "Greens", members: ["ann", "rex"] },
    { type: "moveToTeam", actor: "ann", team: "blues" },
    { type: "disbandTeam", team: "blues" },
    { type: "reshuffle" },
    { type: "merge" },
    { type: "promoteRival", actor: "rex", player: "di" },
    { type: "generateRivals", size: 2, teamNames: ["Golds"], names: ["Kazoo", "Ladle"] },
  ]) {
    const id = await show.run("host", command);
    expect(show.played).not.toEqual(before);
    await show.undo(id);
    expect(show.played, command.type).toEqual(before);
    expect(await show.refusal("ann", command)).toBe("HostOnly");
  }
});

test("players are lined up before rivals, with no team and after the merge too", async () => {
  const show = new Stage().add("abe", "rival", { team: "blues" });
  const order = () => lineUp(show.state).flatMap(({ members }) => members.map(({ id }) => id).join(" "));
  await show.run("host", { type: "disbandTeam", team: "reds" });
  expect(order()).toEqual(["ann bo cy", "abe rex roy rue"]);
  await show.run("host", { type: "merge" });
  expect(order()).toEqual(["ann bo cy abe rex roy rue"]);
});

test("a reshuffle evens out the sizes and spreads the players", async () => {
  const show = unrigged(new Stage()).add("greens", "team");
  await show.run("host", { type: "reshuffle" });
  for (const { members } of lineUp(show.state))
    expect(members.map(({ type }) => type).sort()).toEqual(["contestant", "rival"]);
});

test("a generated team has legal rivals with names that are not in use", async () => {
  const show = unrigged(new Stage());
  const words = {
    teamNames: ["Golds", "blues"],
    names: ["Kazoo", "Ladle", "rex"],
    faces: ["kazoo.svg"],
    looks: [{ team: "flag.svg", rival: "figure.svg" }],
    goals: ["Win"],
    roles: ["Heel", "Face"],
  };
  expect(await show.refusal("host", { type: "generateRivals", size: 3, ...words })).toBe("Team.NoNames");
  await show.run("host", { type: "generateRivals", size: 2, ...words });
  const { id } = teamsOf(show.state).find(({ name }) => name === "Golds");
  expect(isRivalTeam(show.state, id)).toBe(true);
  expect(
    membersOf(show.state, id).map((each) => [
      each.name,
      each.img,
      each.system.role,
      sum(Object.values(each.system.points)),
      levelOf(each),
    ]),
  ).toEqual([
    ["Kazoo", "kazoo.svg", "Heel", 18, 1],
    ["Ladle", "figure.svg", "Face", 18, 1],
  ]);
});

test("one command rolls a whole team", async () => {
  const show = new Stage().rig(6, 6, 6, 1, 3, 1);
  await show.run("host", { type: "rollTeam", team: "blues", attribute: "mental", difficulty: 1, temper: "one" });
  expect(show.outcome.winners).toEqual(["rex", "roy", "rue"]);
  expect(["rex", "roy", "rue"].map(show.sentiment)).toEqual([2, 0, 1]);
});

test("a rival grows into a contestant with nothing lost", async () => {
  const show = new Stage();
  await show.give("rex", "leg");
  await show.roll("rex", [6, 6]);
  const { system, items } = show.played.actors.rex;
  await show.run("host", { type: "promoteRival", actor: "rex", player: "di" });
  expect(show.played.actors.rex).toMatchObject({ type: "contestant", system, items, ownership: { di: 3 } });
  expect(isRivalTeam(show.state, "blues")).toBe(false);
});

test("a rival gives a Conflict at once for the Host, and with approval for a player who runs them", async () => {
  const show = new Stage();
  const command = { type: "inflictConflict", actor: "rex", target: "ann", pick: "leg" };
  await show.run("host", command);
  expect(await show.refusal("di", command)).toBe("NotOwner");
  show.edit("actors.rex.ownership.di", 3);
  await show.run("di", command);
  expect(show.conflicts("ann")).toEqual(["Damaged Leg"]);
  await show.answer("host");
  expect(show.conflicts("ann")).toEqual(["Broken Leg"]);
});

test("Rally gives each teammate a Destiny Die, once an arc", async () => {
  const show = new Stage();
  show.grant("ann", "rally");
  const rally = { type: "useAbility", actor: "ann", item: "rally", effect: 0 };
  await show.run("ann", rally);
  expect(["ann", "bo", "cy", "rex"].map(show.destiny)).toEqual([3, 4, 4, 3]);
  await show.endEpisode();
  expect(await show.refusal("ann", rally)).toBe("Limit");
  await show.endEpisode({ endArc: true });
  expect(await show.refusal("ann", rally)).toBe("accepted");
});
