/** Rolling, and the Consolation for failing. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { ask } from "../../../rules/engine/questions";
import { find, id, remove, typedNumber } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { copyOf, type Audience } from "../../../rules/engine/world";
import { openAudience, rollAudience, shownAlsoTo } from "../../common/rules/audience";
import { fileRoll, rollingFor, type Rolls } from "../../common/rules/blind";
import { assertMayAnswer, contestAudience } from "../../common/rules/contests";
import { closeIn } from "./attacks";
import { assertHero, characterOf, command, question, setUp } from "./characters";
import { MAX_DIFFICULTY, readRoll, SIDES } from "./dice";
import { defenseOf } from "./health";
import { claimSlot } from "./initiative";
import { effectsOf, payFor } from "./items";
import { gainMomentum, spendMomentum } from "./momentum";
import { awaitedRoll, planRoll, rollInput, rollOf, type Intent, type Plan } from "./plan";
import { rollSchema, type Roll, type State } from "./schema";
import { attemptTask, findCoreClue, statusOf } from "./tasks";

function audienceFor(state: State, intent: Intent, { character, opponents, difficulty }: Plan, turn: Turn): Audience {
  const parties = [character, ...opponents];
  if (intent.aim === "answer") {
    // Each roll is the other's Difficulty, so the two have one audience.
    const first = awaitedRoll(state, character, intent);
    assertMayAnswer(state, turn, first);
    if (!first.audience.whisper.length) return openAudience(state, turn, parties);
    return shownAlsoTo({ ...first.audience, by: turn.user.id }, [{ id: first.audience.by }]);
  }
  // A hidden character's contest is answered from the sheet, which does not name them.
  if (difficulty === null && turn.audience.whisper.length) return contestAudience(state, turn, parties, opponents);
  // The tracker shows initiative at once.
  return rollAudience(state, turn, parties, intent.aim !== "initiative");
}

export const rolls: Rolls<State, Roll> = {
  collection: "rolls",
  schema: rollSchema,
  conclude(state, character, row, turn) {
    const task = row.aim === "task" && !row.followUp && find(state.board.system.tasks, row.subject);
    if (task && statusOf(task) !== "solved" && readRoll(row).outcome === "success")
      row.lines.push(findCoreClue(state, task, character, turn));
  },
};

/** Does what the roll's aim calls for before the dice, where it may refuse. What it returns does the rest. */
function begin(state: State, intent: Intent, plan: Plan, roll: Roll, turn: Turn): (() => void) | undefined {
  const { character, traits } = plan;
  switch (intent.aim) {
    case "attack":
      roll.targets = plan.opponents.map((each) => ({ id: each.id, name: each.name, defense: defenseOf(each) }));
      roll.lines.push(...closeIn(state, plan));
      return undefined;
    case "initiative": {
      const fill = claimSlot(state, character, intent.subject, turn);
      return () => fill({ successes: readRoll(roll).successes, traits, order: roll.order });
    }
    case "task":
      roll.followUp = attemptTask(state, character, intent.subject, "roll", turn).isFollowUp;
      return undefined;
    case "answer": {
      const first = awaitedRoll(state, character, intent);
      return () => void (first.difficulty = readRoll(roll).net);
    }
    case "plain":
    case "read":
    case "sway":
      return undefined;
  }
}

const roll = command({
  by: "owner",
  input: rollInput,
  run(state, intent, turn) {
    const plan = planRoll(state, intent);
    const { character, skill, items, targetNumber, difficulty } = plan;
    const { aim, subject, label, attribute } = intent;
    const row: Roll = {
      ...turn.stamp(),
      ...{ aim, subject, label, attribute, targetNumber, difficulty },
      audience: audienceFor(state, intent, plan, turn),
      skill: skill.name,
      faces: [],
      modifiers: copyOf(plan.modifiers),
      opponent: aim === "attack" ? "" : (plan.opponents[0]?.id ?? ""),
      targets: [],
      stunts: items.flatMap((item) =>
        effectsOf([item], "stunt").map((stunt) => ({
          kind: "granted",
          cost: 0,
          label: stunt.text ? text("EA.Storypath.Stunt.Granted", { item: item.name, text: stunt.text }) : item.name,
        })),
      ),
      lines: items.flatMap((item) => payFor(state, character, item, turn)),
      challenged: items.some(({ type }) => type === "storypathChallenge"),
      followUp: false,
      closed: false,
    };
    spendMomentum(state, intent.momentum, turn);
    for (const setup of plan.setups) remove(character.system.setups, setup.id);
    turn.reliesOn(["actors", character.id, "system", "injuries"]);
    const finish = begin(state, intent, plan, row, turn);
    row.faces = rollingFor(turn, row.audience).roll(plan.pool, { sides: SIDES, card: row.id });
    finish?.();
    turn.log(text("EA.Storypath.Log.Roll", { name: character.name, skill: skill.name }), { audience: row.audience });
    fileRoll(rolls, state, character, { row, title: label || skill.name }, turn);
  },
});

/** The Host's correction, which also settles a contest that nobody rolls against. */
const setDifficulty = command({
  by: "host",
  input: { actor: id, roll: id, difficulty: typedNumber("EA.Check.Difficulty", 0, MAX_DIFFICULTY) },
  run(state, { difficulty, ...input }, turn) {
    const row = rollOf(state, characterOf(state, input.actor), input.roll);
    const isUsed = row.closed || row.stunts.some(({ kind }) => kind !== "granted");
    if (isUsed || !["plain", "read", "sway"].includes(row.aim)) refuse("EA.Storypath.Refusal.Settled");
    row.difficulty = difficulty;
    turn.log(text("EA.Storypath.Log.Difficulty", { difficulty }), { audience: row.audience });
  },
});

export const CONSOLATIONS = ["momentum", "enhancement", "story"] as const;

/** The Momentum that each Consolation brings. A Challenge that had a hand in the failure adds 1 to any of them. */
export const momentumFor = (row: Roll, as: (typeof CONSOLATIONS)[number]): number =>
  (as === "momentum" ? (readRoll(row).outcome === "botch" ? 2 : 1) : 0) + Number(row.challenged);

const takeConsolation = command({
  by: "owner",
  input: { actor: id, roll: id, as: v.picklist(CONSOLATIONS) },
  run(state, input, turn) {
    const character = characterOf(state, input.actor);
    const { name, system } = character;
    const row = rollOf(state, character, input.roll);
    assertHero(character);
    if (row.closed || row.aim === "initiative" || !["failure", "botch"].includes(readRoll(row).outcome))
      refuse("EA.Storypath.Refusal.NoConsolation");
    turn.reliesOn(["actors", character.id, "system", "rolls", row.id]);
    row.closed = true;
    const momentum = momentumFor(row, input.as);
    if (momentum) row.lines.push(gainMomentum(state, momentum, turn));
    if (input.as === "enhancement") {
      setUp(character, { source: text("EA.Storypath.Consolation.Title"), kind: "enhancement", amount: 1 }, turn);
      row.lines.push(text("EA.Storypath.SetUp.enhancement", { name, count: 1 }));
    }
    if (input.as === "story") ask(system, turn, { kind: "consolation", data: {}, on: row.id, audience: row.audience });
    turn.log(text("EA.Storypath.Log.Consolation", { name }), { audience: row.audience });
  },
});

export const consolation = question({
  data: {},
  prompt: (_, __, { name }) => ({
    to: null,
    text: text("EA.Storypath.Ask.Consolation", { name }),
    choices: [{ id: "tell", label: text("EA.Storypath.Ask.Tell") }],
    reply: true,
  }),
  answer: () => undefined,
});

export const rollCommands = { roll, setDifficulty, takeConsolation };
