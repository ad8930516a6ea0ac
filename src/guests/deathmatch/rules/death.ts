/** Wounds, exhaustion, the one plea, and what a death does to the living. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { ask } from "../../../rules/engine/questions";
import { find, id, line, typedNumber } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { copyOf } from "../../../rules/engine/world";
import { optionalId, optionalText } from "../../common/rules/input";
import { leaveBond, partnersOf } from "./bonds";
import {
  audienceOf,
  command,
  fighterOf,
  hpOf,
  isContestant,
  isInSight,
  living,
  logAbout,
  maxHpOf,
  question,
  setHp,
} from "./fighters";
import { MAX_EXHAUSTION, MAX_SPHERES, type Fighter, type State } from "./schema";

const GRIEF = 2;
export const MAX_DAMAGE = 999;

const amountInput = typedNumber("EA.Amount", 1, MAX_DAMAGE);

/** A death has become clear. A contestant gets their plea; a creature has none. */
function doom(state: State, fighter: Fighter, killer: string, turn: Turn): void {
  if (fighter.system.doom) return;
  const mark = (fighter.system.doom = { id: turn.newId(), killer });
  if (isContestant(fighter)) ask(fighter.system, turn, { kind: "plea", data: { doom: mark.id } });
  else die(state, fighter, "", turn);
}

function exhaust(state: State, fighter: Fighter, levels: number, turn: Turn): void {
  const hp = hpOf(fighter);
  fighter.system.exhaustion = Math.min(MAX_EXHAUSTION, fighter.system.exhaustion + levels);
  // Hit points that a halved maximum cut off do not come back with it.
  setHp(fighter, hp);
  if (fighter.system.exhaustion === MAX_EXHAUSTION) doom(state, fighter, "", turn);
}

function die(state: State, fighter: Fighter, description: string, turn: Turn): void {
  const killer = find(state.actors, fighter.system.doom?.killer ?? "");
  const partners = partnersOf(state, fighter);
  const by = killer && (isInSight(state, killer) ? killer.name : text("EA.Guests.Unseen"));
  const lines: Words[] = by ? [text("EA.Deathmatch.Death.By", { name: by })] : [];
  const death = { ...turn.stamp(), audience: copyOf(audienceOf(state, fighter, turn)), description, lines };
  // The corpse is there to be looted after the encounter too.
  if (!isContestant(fighter) && isInSight(state, fighter)) fighter.system.onStage = true;
  Object.assign(fighter.system, { dead: true, doom: null });
  setHp(fighter, 0);
  leaveBond(state, fighter, turn);
  if (killer && partners.includes(killer)) {
    killer.system.alignment = "ce";
    lines.push(text("EA.Deathmatch.Death.Betrayal", { name: killer.name }));
  }
  for (const partner of partners) {
    exhaust(state, partner, GRIEF, turn);
    lines.push(text("EA.Deathmatch.Death.Grief", { name: partner.name, level: partner.system.exhaustion }));
  }
  fighter.system.deaths[death.id] = death;
  logAbout(state, fighter, turn, text("EA.Deathmatch.Death.Title", { name: fighter.name }));
}

function spare(state: State, fighter: Fighter, reason: string, turn: Turn): void {
  const { name, img, system } = fighter;
  Object.assign(system, { dead: false, doom: null, exhaustion: Math.min(system.exhaustion, MAX_EXHAUSTION - 1) });
  setHp(fighter, Math.max(1, hpOf(fighter)));
  const title = text("EA.Deathmatch.Death.Spared", { name });
  announce(fighter, turn, { title, img, lines: reason ? [reason] : [], audience: audienceOf(state, fighter, turn) });
  logAbout(state, fighter, turn, title);
}

export function wound(state: State, fighter: Fighter, amount: number, killer: string, turn: Turn): void {
  setHp(fighter, hpOf(fighter) - amount);
  logAbout(state, fighter, turn, text("EA.Deathmatch.Log.Hurt", { name: fighter.name, amount }));
  if (!hpOf(fighter)) doom(state, fighter, killer, turn);
}

function doomed(state: State, actor: string, mark: string): Fighter {
  const fighter = fighterOf(state, actor);
  return fighter.system.doom?.id === mark ? fighter : refuse("EA.Refusal.Question.Gone");
}

const choices = (...ids: string[]) => ids.map((each) => ({ id: each, label: text(`EA.Deathmatch.Plea.${each}`) }));

export const plea = question({
  data: { doom: id },
  prompt(state, data, holder) {
    const { name } = doomed(state, holder.id, data.doom);
    return {
      to: holder.id,
      text: text("EA.Deathmatch.Plea.Ask", { name }),
      choices: choices("plead", "waive"),
      reply: true,
    };
  },
  // With no plea the Host still has the death to describe.
  answer(_, data, { choice, reply }, turn, holder) {
    ask(holder.system, turn, { kind: "verdict", data: { ...data, pleaded: choice === "plead", plea: reply } });
  },
});

export const verdict = question({
  data: { doom: id, pleaded: v.boolean(), plea: line() },
  prompt(state, data, holder) {
    const { name } = doomed(state, holder.id, data.doom);
    const key = !data.pleaded ? "None" : data.plea ? "Written" : "Spoken";
    return {
      to: null,
      text: text(`EA.Deathmatch.Plea.${key}`, { name, plea: data.plea }),
      // Enter gives the first, and what the Host has typed is the death.
      choices: data.pleaded ? choices("refuse", "accept") : choices("describe"),
      reply: true,
    };
  },
  answer(state, _, { choice, reply }, turn, holder) {
    const fighter = fighterOf(state, holder.id);
    if (choice === "accept") spare(state, fighter, reply, turn);
    else die(state, fighter, reply, turn);
  },
});

export const hurt = command({
  by: "owner",
  input: { actor: id, amount: amountInput, killer: optionalId },
  run(state, { actor, amount, killer }, turn) {
    wound(state, living(state, actor, turn), amount, killer, turn);
  },
});

export const heal = command({
  by: "owner",
  input: { actor: id, amount: amountInput },
  run(state, { actor, amount }, turn) {
    const fighter = living(state, actor, turn);
    const before = hpOf(fighter);
    if (before === maxHpOf(fighter)) refuse("EA.Deathmatch.Refusal.Unhurt", { name: fighter.name });
    setHp(fighter, before + amount);
    logAbout(
      state,
      fighter,
      turn,
      text("EA.Deathmatch.Log.Heal", { name: fighter.name, amount: hpOf(fighter) - before }),
    );
  },
});

/** For a death that needs no damage, such as a long fall. */
export const condemn = command({
  by: "host",
  input: { actor: id, killer: optionalId },
  run(state, { actor, killer }, turn) {
    const fighter = living(state, actor, turn);
    logAbout(state, fighter, turn, text("EA.Deathmatch.Log.Condemn", { name: fighter.name }));
    doom(state, fighter, killer, turn);
  },
});

/** The Host rules without waiting for the plea, or brings back the dead. */
export const judge = command({
  by: "host",
  input: { actor: id, lives: v.boolean(), description: optionalText(1000) },
  run(state, { actor, lives, description }, turn) {
    const fighter = fighterOf(state, actor);
    if (!fighter.system.doom && !(lives && fighter.system.dead)) refuse("EA.Refusal.NoChange");
    if (lives) spare(state, fighter, description, turn);
    else die(state, fighter, description, turn);
  },
});

export const adjust = command({
  by: "host",
  input: { actor: id, of: v.picklist(["spheres", "exhaustion"]), amount: typedNumber("EA.Amount", -99, 99) },
  run(state, { actor, of, amount }, turn) {
    const fighter = living(state, actor, turn);
    const [value, max] = [fighter.system[of] + amount, of === "spheres" ? MAX_SPHERES : MAX_EXHAUSTION];
    const field = text(`EA.Deathmatch.Track.${of}`);
    if (!amount) refuse("EA.Refusal.NoChange");
    if (value < 0 || value > max) refuse("EA.Refusal.Number", { field, min: 0, max });
    logAbout(state, fighter, turn, text("EA.Deathmatch.Log.Adjust", { name: fighter.name, field, signed: amount }));
    if (of === "spheres") fighter.system.spheres = value;
    else exhaust(state, fighter, amount, turn);
  },
});
