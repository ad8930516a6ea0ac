/** Rest, food and disease. */
import * as v from "valibot";
import { announce } from "../../../rules/engine/notes";
import { flag, id, listOf, typedNumber } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { secretsOf } from "../../../rules/engine/world";
import { forHosts, isUnseen } from "../../common/rules/audience";
import { conditionName, lift } from "./conditions";
import { healthName, report, settle } from "./health";
import { hardshipOf, isSpent, knownProfile, profileOf } from "./profile";
import { beingOf, command, partyOf, type Being, type State } from "./state";
import { healthPerLevel, tierOf } from "./tables";

function restore(state: State, actor: Being, heals: boolean): void {
  const { system } = actor;
  if (heals)
    system.wounds = state.settings.slowRecovery
      ? Math.max(0, system.wounds - healthPerLevel(profileOf(state, actor).stats.willpower))
      : 0;
  if (actor.type === "traveller")
    for (const use of Object.values(secretsOf(state).powers)) if (use.actor === actor.id) use.recharged = true;
  settle(state, actor);
}

/** Some hours in their resting place. */
const rest = command({
  by: "owner",
  input: { actor: id },
  run(state, input, turn) {
    const actor = beingOf(state, input.actor);
    if (actor.system.health === "dead") refuse("EA.Roles.Refusal.Dead", { name: actor.name });
    restore(state, actor, !state.settings.slowRecovery);
    report(state, actor, turn, text("EA.Roles.Log.Rested", { name: actor.name, health: healthName(actor) }));
  },
});

function wearDown(state: State, actor: Being): Words[] {
  const { name, system } = actor;
  if (isSpent(actor, profileOf(state, actor))) system.health = "dead";
  if (system.health === "dead") return [text("EA.Roles.Day.Perished", { name })];
  return hardshipOf(actor) ? [text("EA.Roles.Day.Worn", { name, signed: -hardshipOf(actor) })] : [];
}

function sicken(actor: Being): Words[] {
  return (["lesserDisease", "minorDisease", "majorDisease"] as const).flatMap((kind) => {
    const disease = actor.system.conditions[kind];
    if (!disease) return [];
    const data = { name: actor.name, condition: conditionName(kind), count: ++disease.count };
    // A minor disease bites after its first day, so it ends only once its last day has been suffered.
    const days = { lesserDisease: tierOf(disease.level), minorDisease: disease.level + 1, majorDisease: Infinity }[
      kind
    ];
    if (disease.count < days) return text("EA.Roles.Day.Sick", data);
    lift(actor, kind);
    return text("EA.Roles.Log.Lost", data);
  });
}

/** A day passes for everyone. All rest and eat but those named, and only the party can be away from home. */
const passDay = command({
  by: "host",
  input: { sleepless: listOf(id), hungry: listOf(id), atHome: flag(true) },
  run(state, { sleepless, hungry, atHome }, turn) {
    const party: Being[] = partyOf(state).filter(({ system }) => system.cast);
    // The Narrator's Downed may well be dead, and are left lying.
    const others = Object.values(state.actors).filter(
      (each) => !party.includes(each) && !["downed", "dead"].includes(each.system.health) && knownProfile(state, each),
    );
    const live = (actor: Being) => {
      const { system } = actor;
      const rests = !sleepless.includes(actor.id);
      system.sleepless = Math.max(0, system.sleepless + (rests ? -1 : 1));
      system.hungry = Math.max(0, system.hungry + (hungry.includes(actor.id) ? 1 : -1));
      const sickness = sicken(actor);
      if (rests) restore(state, actor, atHome || others.includes(actor));
      else settle(state, actor);
      return [...sickness, ...wearDown(state, actor)];
    };
    const unseen = others.filter((each) => isUnseen(state, each));
    const lines = [...party, ...others.filter((each) => !unseen.includes(each))].flatMap(live);
    const asides = unseen.flatMap(live);
    const title = text("EA.Roles.Day.Passed");
    turn.log(title);
    announce(state.board, turn, { title, lines });
    if (asides.length) announce(state.board, turn, { title, lines: asides, audience: forHosts(state, turn) });
  },
});

/** For harsh terrain, or to take back a missed night or meal. */
const addHardship = command({
  by: "host",
  input: { actor: id, of: v.picklist(["sleepless", "hungry"]), amount: typedNumber("EA.Amount", -9, 9) },
  run(state, { actor: who, of, amount }, turn) {
    const actor = beingOf(state, who);
    if (!amount || actor.system[of] + amount < 0) refuse("EA.Refusal.NoChange");
    if (actor.system.health === "dead") refuse("EA.Roles.Refusal.Dead", { name: actor.name });
    actor.system[of] += amount;
    const title = text("EA.Roles.Log.Points", { name: actor.name, of: text(`EA.Roles.Day.${of}`), signed: amount });
    report(state, actor, turn, title, wearDown(state, actor));
  },
});

export const dayCommands = { rest, passDay, addHardship };
