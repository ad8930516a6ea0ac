import * as v from "valibot";
import { expect, test } from "vitest";
import { stored } from "../../../src/guests/storypath/rules/schema";
import { statusOf } from "../../../src/guests/storypath/rules/tasks";
import { sum } from "../../../src/rules/engine/schema";
import { readPackSources } from "../../../tools/packs/sources.js";
import { hits, ROLL, skills, Story } from "./support";

const only = (rows) => Object.values(rows)[0];

async function withFavour(attitude) {
  const story = new Story({
    ann: { skills: skills({ persuasion: 4 }) },
    foe: { role: "foe", attributes: { composure: 3 } },
  });
  const pair = { asker: "ann", target: "foe" };
  await story.run("host", { type: "setAttitude", ...pair, attitude });
  await story.run("host", { type: "weighFavour", ...pair, what: "Leave her alone", scope: 3 });
  return { story, favour: () => only(story.state.board.system.favours) };
}

test("the preview's intrigue: Attitude 1 against Scope 3, and a Stunt that costs Composure", async () => {
  const { story, favour } = await withFavour(1);
  const subject = favour().id;
  expect(JSON.stringify(story.state.board)).not.toMatch(/attitude/i);
  await story.roll("ann", hits(2, 2), { aim: "read", subject, skill: "empathy", attribute: "manipulation" });
  await story.onLast("ann", { type: "buyStunt", stunt: "read" });
  expect(favour().known).toBe(1);

  await story.roll("ann", hits(4, 6), {
    aim: "sway",
    subject,
    skill: "persuasion",
    attribute: "presence",
    contested: true,
  });
  await story.roll("foe", hits(1, 2), { aim: "answer", opponent: "ann", subject: story.last("ann").id });
  await story.onLast("ann", { type: "buyStunt", stunt: "scope" });
  expect([favour().scope, story.reading("ann").spare]).toEqual([2, 0]);

  // The preview does not say how far the Scope falls. Here it is a step a Stunt, so one more step is needed.
  await story.roll("ann", hits(6, 6), { aim: "sway", subject, skill: "persuasion", attribute: "presence" });
  await story.onLast("ann", { type: "buyStunt", stunt: "attitude" });
  await story.act("ann", { type: "askFavour", favour: subject });
  expect(favour()).toMatchObject({ known: 2, granted: true });
});

test("a favour past the Attitude is refused, and cannot be asked again or taken back", async () => {
  const { story, favour } = await withFavour(2);
  const command = await story.act("ann", { type: "askFavour", favour: favour().id });
  expect(favour()).toMatchObject({ known: null, granted: false });
  expect(await story.why("ann", { type: "askFavour", favour: favour().id })).toBe("NoFavour");
  expect(await story.refusal("ann", { type: "undo", command })).toBe("Undo.Final");
});

async function withTask() {
  const able = { skills: skills({ athletics: 2 }) };
  const story = new Story({ ann: able, bo: able }).give("ann", "carnival");
  await story.run("host", { type: "startTask", name: "The theft", needed: 2, intervals: 2 });
  const task = () => only(story.state.board.system.tasks);
  const next = () => story.run("host", { type: "nextInterval", task: task().id });
  return { story, task, next, on: (difficulty) => ({ aim: "task", subject: task().id, difficulty }) };
}

test("the preview's investigation: two core Clues in two intervals", async () => {
  const { story, task, next, on } = await withTask();
  const cores = () => Object.values(task().clues).map(({ core }) => core);
  const contact = { type: "callContact", task: task().id, item: "carnival" };
  await story.act("ann", contact);
  await story.roll("ann", hits(3, 4), on(2));
  await story.onLast("ann", { type: "buyStunt", stunt: "clue", note: "An auction" });
  await story.roll("bo", hits(2, 4), on(3));
  await story.onLast("bo", { type: "takeConsolation", as: "enhancement" });
  expect(cores()).toEqual([true, false]);
  expect(await story.why("bo", { ...ROLL, ...on(3) })).toBe("Acted");

  await next();
  expect(await story.why("ann", contact)).toBe("UsedUp");
  await story.roll("ann", hits(3, 4), { ...on(3), enhancement: 1 });
  await story.onLast("ann", { type: "buyStunt", stunt: "clue", note: "A ring" });
  expect([statusOf(task()), cores()]).toEqual(["solved", [true, false, true, false]]);
  expect(await story.why("bo", { ...ROLL, ...on(3) })).toBe("TaskOver");
});

test("a complex action fails when its intervals run out", async () => {
  const { task, next } = await withTask();
  await next();
  expect(statusOf(task())).toBe("open");
  await next();
  expect(statusOf(task())).toBe("failed");
});

test("everything that we ship can be read whole, and the ready heroes are built alike", async () => {
  const packs = await readPackSources();
  for (const { type, system } of packs["storypath-items"])
    expect(v.parse(stored.items[type], system)).toMatchObject(system);
  const cast = packs["storypath-cast"].map(({ system }) => v.parse(stored.actors.storypathCharacter, system));
  const points = ({ attributes, skills: rows }) =>
    [Object.values(attributes), Object.values(rows).map(({ dots }) => dots)].map(sum);
  expect(cast.filter(({ role }) => role === "hero").map(points)).toEqual(new Array(3).fill([24, 15]));
});

test("an Attitude that may be locked away is not taken for 0", async () => {
  const { story, favour } = await withFavour(3);
  story.edit("secrets.attitudes", {});
  story.edit("locked", true);
  const ask = { type: "askFavour", actor: "ann", favour: favour().id };
  expect(await story.refusal("ann", ask)).toBe("Locked");
  await story.run("host", { type: "setAttitude", asker: "ann", target: "foe", attitude: 3 });
  await story.run("ann", ask);
  expect(favour().granted).toBe(true);
});
