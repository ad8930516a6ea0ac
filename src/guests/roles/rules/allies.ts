/** Minions, and the generic abilities that call on other people or on the Narrator. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { ask, yesOrNo } from "../../../rules/engine/questions";
import { id, oneOf, remove, typedNumber, typedText } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { isToken } from "../../../rules/engine/world";
import { audienceAbout } from "../../common/rules/audience";
import { filled } from "../../common/rules/input";
import { assertAble } from "./conditions";
import { report, settle } from "./health";
import { genericName } from "./modifiers";
import { spend } from "./points";
import { fullHealth, profileOf } from "./profile";
import { addTally, tallyOf } from "./rumours";
import { extraSchema } from "./schema";
import { beingOf, command, ownersOf, question, travellerOf, type Being, type State, type Traveller } from "./state";
import { MAX_LEVEL, tierOf, type Generic } from "./tables";

const MAX_MINIONS = 21;

const nameInput = v.pipe(
  typedText(60),
  v.transform((name) => filled(name, "EA.Sheet.Name")),
);

function assertHas(state: State, actor: Traveller, generic: Generic): void {
  if (!profileOf(state, actor).has(generic))
    refuse("EA.Roles.Refusal.Lacks", { name: actor.name, condition: genericName(generic) });
}

function addExtra(state: State, turn: Turn, name: string, level: number, master?: Being): void {
  const key = turn.newId();
  const system = v.parse(extraSchema, { level, master: master?.id });
  const ownership = { default: 0, ...(master && ownersOf(state, master)) };
  state.actors[key] = { id: key, type: "extra", name, img: "", ownership, system, items: {} };
}

export const minionsOf = (state: State, master: Being): Being[] =>
  Object.values(state.actors).filter(
    (each) => each.type === "extra" && each.system.master === master.id && !isToken(each),
  );

const summon = command({
  by: "owner",
  input: { actor: id, name: nameInput, rank: oneOf(["minor", "major"]) },
  run(state, { actor: who, name, rank }, turn) {
    const actor = beingOf(state, who);
    if (actor.type === "extra" && actor.system.master) refuse("EA.Roles.Refusal.Minion");
    assertAble(actor);
    if (minionsOf(state, actor).length >= MAX_MINIONS) refuse("EA.Roles.Refusal.TooManyMinions", { max: MAX_MINIONS });
    const level = rank === "major" ? actor.system.level : tierOf(actor.system.level);
    addExtra(state, turn, name, level, actor);
    report(state, actor, turn, text("EA.Roles.Log.Summoned", { name: actor.name, other: name, level }));
  },
});

const dismiss = command({
  by: "owner",
  input: { actor: id },
  run(state, input, turn) {
    const actor = beingOf(state, input.actor);
    if (actor.type !== "extra" || !actor.system.master || isToken(actor)) refuse("EA.Refusal.NoChange");
    turn.log(text("EA.Roles.Log.Dismissed", { name: actor.name }), { audience: audienceAbout(state, turn, actor) });
    remove(state.actors, actor.id);
  },
});

const callAlly = command({
  by: "owner",
  input: { actor: id, name: nameInput },
  run(state, { actor: who, name }, turn) {
    const actor = travellerOf(state, who);
    const count = tierOf(actor.system.level);
    assertHas(state, actor, "helpfulAllies");
    if (tallyOf(state, actor, "ally") >= count) refuse("EA.Roles.Refusal.Allies", { name: actor.name, count });
    addTally(actor, turn, "ally");
    report(state, actor, turn, text("EA.Roles.Log.Ally", { name: actor.name, other: name }));
  },
});

function spendXp({ name, system }: Traveller, count: number): void {
  if (system.xp < count) refuse("EA.Roles.Refusal.Xp", { name, held: system.xp, count });
  system.xp -= count;
}

/** A point for each of the newcomer's levels. The Narrator plays them. */
const knowAGuy = command({
  by: "owner",
  input: { actor: id, name: nameInput, level: typedNumber("EA.Roles.Level", 1, MAX_LEVEL), pay: oneOf(["fate", "xp"]) },
  run(state, { actor: who, name, level, pay }, turn) {
    const actor = travellerOf(state, who);
    assertHas(state, actor, "iKnowAGuy");
    if (pay === "fate") spend(actor, "fate", level);
    else spendXp(actor, level);
    addExtra(state, turn, name, level);
    report(state, actor, turn, text("EA.Roles.Log.Guy", { name: actor.name, other: name, level }));
  },
});

const dealInput = { name: nameInput, level: typedNumber("EA.Roles.Card.TaskTier", 1, 7), pay: oneOf(["health", "xp"]) };
const priceOf = ({ level, pay }: { level: number; pay: string }) => text(`EA.Roles.Sacrifice.${pay}`, { count: level });

/** `name` is the outcome asked for, and `level` its task tier, which is the price. */
const sacrifice = command({
  by: "owner",
  input: { actor: id, ...dealInput },
  run(state, { actor: who, ...deal }, turn) {
    const actor = travellerOf(state, who);
    assertHas(state, actor, "sacrifice");
    const audience = audienceAbout(state, turn, actor);
    ask(actor.system, turn, { kind: "sacrifice", data: deal, audience });
    turn.log(text("EA.Roles.Sacrifice.Offered", { name: actor.name, price: priceOf(deal), outcome: deal.name }), {
      audience,
    });
  },
});

export const sacrificeQuestion = question({
  data: dealInput,
  prompt: (_, deal, { name }) => ({
    to: null,
    text: text("EA.Roles.Sacrifice.Offered", { name, price: priceOf(deal), outcome: deal.name }),
    choices: yesOrNo(),
  }),
  answer(state, { level, pay }, { choice }, _turn, holder) {
    const actor = travellerOf(state, holder.id);
    if (choice !== "yes") return;
    if (pay === "xp") return spendXp(actor, level);
    if (fullHealth(actor, profileOf(state, actor)) - actor.system.wounds < level)
      refuse("EA.Roles.Refusal.TooWeak", { name: actor.name });
    actor.system.wounds += level;
    settle(state, actor);
  },
});

export const allyCommands = { summon, dismiss, callAlly, knowAGuy, sacrifice };
