/** Defense, stress boxes, Injury Complications and being Taken Out. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { ask } from "../../../rules/engine/questions";
import { find, id, line, remove, typedNumber, whole } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { audienceSchema } from "../../../rules/engine/world";
import { askedAfter, audienceAbout, logChange, type Shown } from "../../common/rules/audience";
import { characterOf, command, question } from "./characters";
import { passiveBonus } from "./items";
import type { Character, State } from "./schema";

const INJURY_TRACK = [1, 1, 2, 2, 4];

export function defenseOf(character: Character): number {
  const { closeCombat, dodge } = character.system.defenses;
  return Math.max(closeCombat, dodge) + passiveBonus(character, "defense");
}

export const boxesOf = (character: Character): number => character.system.vitality + passiveBonus(character, "boxes");
export const isTakenOut = (character: Character): boolean => character.system.stress >= boxesOf(character);

export function standing(state: State, actor: string): Character {
  const character = characterOf(state, actor);
  return isTakenOut(character) ? refuse("EA.Storypath.Refusal.TakenOut", { name: character.name }) : character;
}

export const injuryName = ({ name, severity }: { name: string; severity: number }): Words =>
  name || text("EA.Storypath.Injury", { severity });

/** The places on the track, each with the Injury that fills it. A mob has none. */
export function injuryTrack({ system }: Character) {
  const left = Object.values(system.injuries);
  return (system.role === "mob" ? [] : INJURY_TRACK).map((severity) => {
    const at = left.findIndex((injury) => injury.severity === severity);
    return { severity, injury: at < 0 ? undefined : left.splice(at, 1)[0] };
  });
}

const openSeverities = (character: Character) => [
  ...new Set(injuryTrack(character).flatMap(({ severity, injury }) => (injury ? [] : severity))),
];

function fillBoxes(state: State, character: Character, amount: number, turn: Turn): void {
  const { name, img, system } = character;
  system.stress = Math.min(boxesOf(character), system.stress + amount);
  if (!isTakenOut(character)) return;
  const audience = audienceAbout(state, turn, character);
  announce(character, turn, { title: text("EA.Storypath.IsTakenOut", { name }), img, audience });
}

/** Whoever can take an Injury instead is asked, after `card`. The board holds the question, so it cannot be withdrawn. */
export function dealDamage(state: State, character: Character, amount: number, card: Shown, turn: Turn): void {
  if (!openSeverities(character).length) return fillBoxes(state, character, amount, turn);
  const where = askedAfter(state, turn, card, character);
  ask(state.board.system, turn, { kind: "damage", data: { actor: character.id, amount, ...where }, ...where });
}

export const damage = question({
  data: { actor: id, amount: whole(1, 1), on: line(), audience: v.optional(audienceSchema) },
  prompt(state, { actor, amount }) {
    const character = characterOf(state, actor);
    const isLast = character.system.stress + amount >= boxesOf(character);
    // Enter after naming an Injury presses the first choice, so that is the Injury that fits best.
    const misfit = (severity: number) => (severity < amount ? 10 * (amount - severity) : severity - amount);
    const injuries = openSeverities(character)
      .sort((a, b) => misfit(a) - misfit(b))
      .map((severity) => ({
        id: String(severity),
        label: text("EA.Storypath.Ask.Injury", { severity, count: Math.min(severity, amount) }),
      }));
    const stress = text(isLast ? "EA.Storypath.Ask.LastStress" : "EA.Storypath.Ask.Stress", { count: amount });
    return {
      to: actor,
      text: text("EA.Storypath.Ask.Damage", { name: character.name, count: amount }),
      choices: [...injuries, { id: "stress", label: stress }],
      reply: true,
    };
  },
  answer(state, { actor, amount, on, audience }, { choice, reply }, turn) {
    const character = characterOf(state, actor);
    if (choice === "stress") return fillBoxes(state, character, amount, turn);
    const injury = { ...turn.stamp(), name: reply, severity: Number(choice) };
    character.system.injuries[injury.id] = injury;
    if (amount > injury.severity)
      dealDamage(state, character, amount - injury.severity, { id: on, audience: audience ?? turn.everyone }, turn);
  },
});

/** Damage from anything but an attack. */
const harm = command({
  by: "host",
  input: { actor: id, amount: typedNumber("EA.Storypath.Damage", 1, 99) },
  run(state, { actor, amount }, turn) {
    const character = standing(state, actor);
    dealDamage(state, character, amount, { id: "", audience: turn.everyone }, turn);
    const audience = audienceAbout(state, turn, character);
    turn.log(text("EA.Storypath.Hit", { name: character.name, count: amount }), { audience });
  },
});

const setStress = command({
  by: "owner",
  input: { actor: id, stress: typedNumber("EA.Storypath.Stress", 0, 999) },
  run(state, { actor, stress }, turn) {
    const character = characterOf(state, actor);
    const max = boxesOf(character);
    if (stress > max) refuse("EA.Refusal.Number", { field: text("EA.Storypath.Stress"), min: 0, max });
    if (stress === character.system.stress) refuse("EA.Refusal.NoChange");
    fillBoxes(state, character, stress - character.system.stress, turn);
    logChange(state, character, turn, text("EA.Storypath.Log.Stress", { name: character.name, count: stress }));
  },
});

const healInjury = command({
  by: "owner",
  input: { actor: id, injury: id },
  run(state, input, turn) {
    const character = characterOf(state, input.actor);
    const { name, system } = character;
    const injury = find(system.injuries, input.injury) ?? refuse("EA.Refusal.NoChange");
    logChange(state, character, turn, text("EA.Storypath.Log.Healed", { name, injury: injuryName(injury) }));
    remove(system.injuries, injury.id);
  },
});

export const healthCommands = { harm, setStress, healInjury };
