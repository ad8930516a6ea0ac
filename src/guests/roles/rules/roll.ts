/** Rolling, answering someone's roll, and what follows from the result. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { find, flag, id } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { copyOf } from "../../../rules/engine/world";
import { playersOf, publicName, rollAudience } from "../../common/rules/audience";
import { fileRoll, rollingFor, type Rolls } from "../../common/rules/blind";
import { assertMayAnswer, contestAudience } from "../../common/rules/contests";
import { actionOf } from "./actions";
import { conditionName, inflict, levelsOf, lift, stack } from "./conditions";
import { cast, verdictAgainst, verdictBetween, type Verdict } from "./dice";
import { hurt, settle } from "./health";
import { intentInput, isCaught, ownDamageType, planAnswer, planRoll } from "./intent";
import { choiceInput, NO_CHOICES, statName, veiled, type Choices } from "./modifiers";
import { payFor, spend } from "./points";
import { noteUse, readyAbility, usedOn } from "./profile";
import { rollSchema } from "./schema";
import { assertOwner, beingOf, command, type Being, type Blow, type Roll, type State } from "./state";

type Target = Roll["targets"][string];

const SAVES_AGAINST_FEAR = 3;

export const rollTitle = (roll: Pick<Roll, "label" | "action" | "own">): Words =>
  roll.label || (actionOf(roll) === "stat" ? statName(roll.own.stat) : text(`EA.Roles.Action.${actionOf(roll)}`));

/** For the roller. Null until the target has answered. */
export function verdictOn({ own }: Roll, { answer, ruled }: Target): Verdict | null {
  const verdict = answer && verdictBetween(own, answer);
  return verdict === "tie" && ruled !== "none" ? ruled : verdict;
}

/** Whether beating a target leaves anything to apply to them. */
const hasEffect = (roll: Roll): boolean => !!roll.blow || roll.inflicts !== "none" || roll.action === "distract";

function loseFocus(actor: Being): Words {
  lift(actor, "focused", "shaken");
  return text("EA.Roles.Log.Lost", { name: actor.name, condition: conditionName("focused") });
}

/** What a roll does to the roller. */
function conclude(actor: Being, roll: Roll): Words[] {
  const action = actionOf(roll);
  const verdict = verdictAgainst(roll.own, roll.dc);
  const { name, system } = actor;
  const isRid = (condition: "fearful" | "poisoned") => {
    lift(actor, condition);
    return [text("EA.Roles.Log.Lost", { name, condition: conditionName(condition) })];
  };
  if (action === "stealth" && verdict !== "failure") {
    inflict(actor, "hidden");
    return [text("EA.Roles.Log.Gained", { name, condition: conditionName("hidden") })];
  }
  if (action === "keepFocus") lift(actor, "shaken");
  if (action === "keepFocus" && verdict === "failure") return [loseFocus(actor)];
  if (action === "shakePoison" && verdict === "success") return isRid("poisoned");
  const fear = system.conditions.fearful;
  if (action !== "shakeFear" || verdict !== "success" || !fear) return [];
  return ++fear.count < SAVES_AGAINST_FEAR ? [text("EA.Roles.Card.Braver", { count: fear.count })] : isRid("fearful");
}

export const rolls: Rolls<State, Roll> = {
  collection: "rolls",
  schema: rollSchema,
  conclude: (_, actor, row) => void row.lines.push(...conclude(actor, row)),
};

/** A roll's blow with its type, which may take the roller's nature to tell. */
const typed = (state: State, roller: Being, card: string, blow: Blow) => ({
  ...blow,
  type: blow.type ?? ownDamageType(state, roller, usedOn(state, card, roller.id)),
});

function answerWith(state: State, roller: Being, roll: Roll, target: Being, choices: Choices, turn: Turn): void {
  const row = find(roll.targets, target.id) ?? refuse("EA.Roles.Refusal.NotTarget", { name: target.name });
  const side = veiled(planAnswer(state, roller, target, roll, choices));
  const isFree = !isCaught(roller, target, roll);
  if (isFree) roll.lines.push(...payFor(target, choices));
  row.answer = cast(side, turn, roll.format, null, { card: roll.id });
  if (isFree) noteUse(state, target, choices.ability, turn, roll.id);
}

const roll = command({
  by: "owner",
  input: intentInput,
  secret: true,
  run(state, intent, turn) {
    const actor = beingOf(state, intent.actor);
    const plan = planRoll(state, actor, intent);
    const targets = Object.keys(plan.targets).map((target) => beingOf(state, target));
    // Players answer for themselves, from the card.
    const waiting = targets.filter((target) => !isCaught(actor, target, plan) && playersOf(state, target).length);
    // The tracker shows the turn order at once. A public roll is shown to all whom it hits, whoever is hidden.
    const audience =
      intent.action === "combatOrder"
        ? rollAudience(state, turn, [actor], false)
        : contestAudience(state, turn, [actor, ...targets], turn.audience.whisper.length ? waiting : targets);
    const row: Roll = { ...turn.stamp(), audience, ...copyOf({ ...plan, own: veiled(plan.own) }) };
    const dice = rollingFor(turn, audience);
    const takesFocus = intent.ability && readyAbility(state, actor, intent.ability).focus;
    spend(actor, "fate", Number(intent.effect !== "none"));
    row.lines.push(...payFor(actor, intent));
    if (takesFocus) stack(actor, "focused");
    turn.log(text("EA.Roles.Log.Roll", { name: actor.name, what: rollTitle(row) }), { audience });

    cast(row.own, dice, row.format, row.dc, { card: row.id });
    noteUse(state, actor, intent.ability, turn, row.id);
    for (const target of targets)
      if (!waiting.includes(target)) answerWith(state, actor, row, target, NO_CHOICES, dice);
    if (intent.action === "attack" || intent.action === "grapple") lift(actor, "hidden");
    if (intent.action === "attack") lift(actor, "taunted", "commanded");
    fileRoll(rolls, state, actor, { row, title: rollTitle(row) }, turn);
  },
});

/** `actor` is the target, and `roller` holds the roll. */
const onRoll = { actor: id, roller: id, roll: id };

function rollAt(state: State, input: { roller: string; roll: string }) {
  const roller = beingOf(state, input.roller);
  return { roller, row: find(roller.system.rolls, input.roll) ?? refuse("EA.Roles.Refusal.NoRoll") };
}

function targetAt(state: State, input: { actor: string; roller: string; roll: string }) {
  const { roller, row } = rollAt(state, input);
  const actor = beingOf(state, input.actor);
  const target = find(row.targets, actor.id) ?? refuse("EA.Roles.Refusal.NotTarget", { name: actor.name });
  return { roller, row, actor, target };
}

const oppose = command({
  by: "owner",
  input: { ...onRoll, ...choiceInput, surrender: flag() },
  secret: true,
  run(state, input, turn) {
    const { roller, row, actor, target } = targetAt(state, input);
    if (target.answer) refuse("EA.Roles.Refusal.Answered", { name: actor.name });
    if (!input.surrender) assertMayAnswer(state, turn, row);
    const key = input.surrender ? "EA.Roles.Log.Surrendered" : "EA.Roles.Log.Opposed";
    turn.log(text(key, { name: actor.name, other: roller.name }), { audience: row.audience });
    if (input.surrender) target.answer = { ...planAnswer(state, roller, actor, row), modifiers: [], forced: "failure" };
    else answerWith(state, roller, row, actor, input, turn);
  },
});

const settleTie = command({
  by: "host",
  input: { ...onRoll, verdict: v.picklist(["success", "failure"]) },
  run(state, input, turn) {
    const { roller, row, actor, target } = targetAt(state, input);
    if (verdictOn(row, target) !== "tie") refuse("EA.Roles.Refusal.NoTie");
    target.ruled = input.verdict;
    const { name } = input.verdict === "success" ? roller : actor;
    turn.log(text("EA.Roles.Log.Tie", { name }), { audience: row.audience });
  },
});

/** The one who takes it applies it, or the Narrator does, since a roll is stored where its roller can write. */
const applyHit = command({
  by: "owner",
  input: onRoll,
  run(state, input, turn) {
    const { roller, row, actor, target } = targetAt(state, input);
    if (target.applied) refuse("EA.Roles.Refusal.Applied");
    if (verdictOn(row, target) !== "success" || !hasEffect(row)) refuse("EA.Roles.Refusal.NoHit", { name: actor.name });
    turn.reliesOn(["actors", roller.id, "system", "rolls", row.id]);
    const said: Words[] = [];
    if (row.blow) {
      const result = hurt(state, actor, typed(state, roller, row.id, row.blow));
      said.push(result.said);
      if (row.blow.spills) target.excess = result.excess;
    }
    if (row.inflicts !== "none") {
      inflict(actor, row.inflicts, { by: roller.id, ...row.giver });
      settle(state, actor);
      said.push(text("EA.Roles.Log.Gained", { name: actor.name, condition: conditionName(row.inflicts) }));
    }
    if (row.action === "distract")
      said.push(levelsOf(actor, "focused") ? loseFocus(actor) : text("EA.Roles.Card.NoFocus", { name: actor.name }));
    target.applied = text("EA.Roles.Card.List", { list: said });
    turn.log(target.applied, { audience: row.audience });
  },
});

/** Damage left over from one who went down goes on to the next, whom the Narrator picks by where they stand. */
const spill = command({
  by: "host",
  input: { ...onRoll, to: id },
  run(state, input, turn) {
    const { roller, row, target } = targetAt(state, input);
    if (!row.blow || !target.excess) refuse("EA.Roles.Refusal.NoExcess");
    const next = beingOf(state, input.to);
    const blow = { ...typed(state, roller, row.id, row.blow), amount: target.excess };
    const { said, excess } = hurt(state, next, blow, publicName(state, next));
    target.excess = excess;
    row.lines.push(said);
    turn.log(said, { audience: row.audience });
  },
});

/** A Meteor Strike that hit nobody. */
const crash = command({
  by: "anyone",
  input: { roller: id, roll: id },
  run(state, input, turn) {
    const { roller, row } = rollAt(state, input);
    assertOwner(turn, roller);
    const targets = Object.values(row.targets);
    if (!row.blow?.fall || !targets.length || targets.some((target) => verdictOn(row, target) !== "failure"))
      refuse("EA.Refusal.NoChange");
    const { said } = hurt(state, roller, { amount: row.blow.fall, type: "normal", with: "", nonlethal: false });
    row.blow.fall = 0;
    row.lines.push(said);
    turn.log(said, { audience: row.audience });
  },
});

export const rollCommands = { roll, oppose, settleTie, applyHit, spill, crash };
