/** Damage, healing and conditions. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { flag, id, oneOf, typedNumber } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { audienceAbout, logChange } from "../../common/rules/audience";
import { optionalText } from "../../common/rules/input";
import { conditionName, CONDITIONS, inflict, lift, suffers } from "./conditions";
import { numberInput } from "./modifiers";
import { fullHealth, profileOf } from "./profile";
import { SOURCES, type Source } from "./schema";
import { beingOf, command, type Being, type Blow, type State } from "./state";
import { damageTaken, fallDamage, healthState, MAX_LEVEL, rankOf } from "./tables";

export const MAX_DAMAGE = 9999;
export const MAX_FEET = 9999;

export const healthName = ({ system }: Being) => text(`EA.Roles.Health.${system.health}`);

/** Brings the public health state into line, after wounds or full health have changed. */
export function settle(state: State, actor: Being): void {
  const { system } = actor;
  const full = fullHealth(actor, profileOf(state, actor));
  system.wounds = Math.min(system.wounds, full);
  if (system.health !== "dead") system.health = healthState(full - system.wounds, full);
  if (system.health === "downed") lift(actor, "focused", "shaken", "hidden");
}

/** `name` is what the report calls them. */
export function hurt(
  state: State,
  actor: Being,
  blow: Pick<Blow, "amount" | "with" | "nonlethal"> & { type: Source },
  name: Words = actor.name,
) {
  const profile = profileOf(state, actor);
  const { system } = actor;
  const taken = damageTaken(blow, profile.body);
  const excess = Math.max(0, system.wounds + taken - fullHealth(actor, profile));
  system.wounds += taken;
  lift(actor, "subdued");
  if (taken && suffers(actor, "focused")) inflict(actor, "shaken", { level: Math.min(taken, MAX_DAMAGE) });
  settle(state, actor);
  const mayKill = taken && system.health === "downed" && !blow.nonlethal;
  const data = { name, count: taken, health: healthName(actor) };
  return { excess, said: text(mayKill ? "EA.Roles.Card.TookLethal" : "EA.Roles.Card.Took", data) };
}

/** Logs something that happened to a character, and puts it on a card. */
export function report(state: State, actor: Being, turn: Turn, title: Words, lines: Words[] = [], other = actor): void {
  const audience = audienceAbout(state, turn, actor, other);
  turn.log(title, { audience });
  announce(actor, turn, { title, img: actor.img, lines, audience });
}

const harmInput = { actor: id, damageType: oneOf(SOURCES), with: optionalText(60), nonlethal: flag() };

const harm = command({
  by: "owner",
  input: { ...harmInput, amount: typedNumber("EA.Amount", 1, MAX_DAMAGE) },
  run(state, input, turn) {
    const actor = beingOf(state, input.actor);
    report(state, actor, turn, hurt(state, actor, { ...input, type: input.damageType }).said);
  },
});

const fall = command({
  by: "owner",
  input: { ...harmInput, amount: typedNumber("EA.Roles.Roll.Feet", 1, MAX_FEET) },
  run(state, input, turn) {
    const actor = beingOf(state, input.actor);
    const { said } = hurt(state, actor, { ...input, type: input.damageType, amount: fallDamage(input.amount) });
    report(state, actor, turn, text("EA.Roles.Log.Fell", { name: actor.name, feet: input.amount }), [said]);
  },
});

const heal = command({
  by: "owner",
  input: { actor: id, amount: typedNumber("EA.Amount", 1, MAX_DAMAGE) },
  run(state, input, turn) {
    const actor = beingOf(state, input.actor);
    const { name, system } = actor;
    const count = Math.min(input.amount, system.wounds);
    if (system.health === "dead") refuse("EA.Roles.Refusal.Dead", { name });
    if (!count) refuse("EA.Roles.Refusal.Unhurt", { name });
    system.wounds -= count;
    settle(state, actor);
    report(state, actor, turn, text("EA.Roles.Log.Healed", { name, count, health: healthName(actor) }));
  },
});

/** A player may choose death for their own character. Only the Narrator brings one back. */
const setDead = command({
  by: "owner",
  input: { actor: id, dead: flag(true) },
  run(state, { actor: who, dead }, turn) {
    const actor = beingOf(state, who);
    const { name, system } = actor;
    if (dead === (system.health === "dead")) refuse("EA.Refusal.NoChange");
    if (!turn.user.isHost && !dead) refuse("EA.Refusal.HostOnly");
    if (!turn.user.isHost && system.health !== "downed") refuse("EA.Roles.Refusal.NotDowned", { name });
    Object.assign(system, dead ? { health: "dead" } : { health: "downed", sleepless: 0, hungry: 0 });
    if (!dead) settle(state, actor);
    report(state, actor, turn, text(dead ? "EA.Roles.Log.Died" : "EA.Roles.Log.Returned", { name }));
  },
});

const setCondition = command({
  by: "owner",
  input: {
    actor: id,
    condition: v.picklist(CONDITIONS),
    active: flag(true),
    /** The giver's character tier, and their level, which is the DC. */
    source: oneOf(SOURCES),
    level: numberInput("EA.Roles.Level", 1, MAX_LEVEL),
  },
  run(state, { actor: who, condition, active, source, level }, turn) {
    const actor = beingOf(state, who);
    if (active === suffers(actor, condition)) refuse("EA.Refusal.NoChange");
    if (active) inflict(actor, condition, { level, rank: rankOf(source) });
    else lift(actor, condition, ...(condition === "focused" ? (["shaken"] as const) : []));
    if (condition.endsWith("Disease")) settle(state, actor);
    const data = { name: actor.name, condition: conditionName(condition) };
    logChange(state, actor, turn, text(active ? "EA.Roles.Log.Gained" : "EA.Roles.Log.Lost", data));
  },
});

const settleHealth = command({
  by: "table",
  input: { actor: id },
  run(state, input, turn) {
    const actor = beingOf(state, input.actor);
    settle(state, actor);
    logChange(state, actor, turn, healthName(actor));
  },
});

/** An extra's level and Willpower are typed on its sheet, and its health state has to follow. */
export const unsettled = (state: State) =>
  Object.values(state.actors).flatMap((actor) => {
    if (actor.type !== "extra" || actor.system.health === "dead") return [];
    const full = fullHealth(actor, profileOf(state, actor));
    return healthState(full - actor.system.wounds, full) === actor.system.health
      ? []
      : { type: "settleHealth", actor: actor.id };
  });

export const healthCommands = { settleHealth, harm, fall, heal, setDead, setCondition };
