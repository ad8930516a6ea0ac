/** A step is one new Conflict at Tier 1, or one more tier on a Conflict held. */
import * as v from "valibot";
import type { Attribute } from "../attributes";
import type { Step } from "../check/schema";
import { MAX_TIER } from "../effects/passives";
import type { Turn } from "../engine/command";
import { find, remove } from "../engine/schema";
import { refuse } from "../engine/text";
import { ownedCopy } from "../copies";
import { episodeOf } from "../season/clock";
import type { Conflict, Contestant, State } from "../state";
import { conflictsOf, findConflict } from "./held";
import { nameOf } from "./name";

/** Where a step goes: a Conflict's key, and for a second or later limb `#` and its slot, as in `leg#1`. */
export const pickSchema = v.pipe(v.string(), v.maxLength(90));

export const pickOf = ({ system: { key } }: Conflict, slot: number): string => (slot ? `${key}#${slot}` : key);

/** How many times this body can hold a Conflict. */
function slotsFor({ system: { body } }: Contestant, { system: { limb, closedToFliers } }: Conflict): number {
  if (closedToFliers && body.flies) return 0;
  return limb === "none" ? 1 : body[limb];
}

/** A Conflict that could take a step, and the tier at which it is held: 0 if it is not. */
export interface StepOption {
  pick: string;
  conflict: Conflict;
  slot: number;
  tier: number;
}

/** What a pick points at, whether or not there is room for another step on it. */
export function optionFor(state: State, actor: Contestant, pick: string): StepOption {
  const [key = "", limb = "0"] = pick.split("#");
  const slot = Number(limb);
  const held = conflictsOf(actor).find(({ system }) => system.key === key && system.slot === slot);
  if (held) return { pick, conflict: held, slot, tier: held.system.tier };
  const conflict = find(state.library.conflict, key) ?? refuse("EA.Refusal.Conflict.Unknown", { key });
  if (!Number.isInteger(slot) || slot < 0 || slot >= slotsFor(actor, conflict))
    refuse("EA.Refusal.Conflict.Body", { name: actor.name, conflict: conflict.name });
  return { pick, conflict, slot, tier: 0 };
}

/** Every place for a next step: Conflicts held, then those of the attribute's type, then the rest. */
export function stepOptions(state: State, actor: Contestant, attribute?: Attribute): StepOption[] {
  const held = conflictsOf(actor).map((conflict) => {
    const { slot, tier } = conflict.system;
    return { pick: pickOf(conflict, slot), conflict, slot, tier };
  });
  const fresh = Object.values(state.library.conflict).flatMap((conflict) => {
    const slots = Array.from({ length: slotsFor(actor, conflict) }, (_, slot) => slot);
    const slot = slots.find((each) => !held.some(({ pick }) => pick === pickOf(conflict, each)));
    return slot === undefined ? [] : [{ pick: pickOf(conflict, slot), conflict, slot, tier: 0 }];
  });
  const fits = ({ conflict }: StepOption) => Number(conflict.system.attribute === attribute);
  fresh.sort((a, b) => fits(b) - fits(a) || a.conflict.name.localeCompare(b.conflict.name));
  return [...held.filter(({ tier }) => tier < MAX_TIER), ...fresh];
}

/** Refuses unless all of these steps could be taken. */
export function assertRoom(state: State, actor: Contestant, picks: string[]): void {
  for (const pick of new Set(picks)) {
    const { conflict, tier } = optionFor(state, actor, pick);
    if (tier + picks.filter((each) => each === pick).length > MAX_TIER)
      refuse("EA.Refusal.Conflict.Full", { conflict: nameOf(conflict, MAX_TIER) });
  }
}

export function takeStep(state: State, actor: Contestant, turn: Turn, pick: string): Step {
  assertRoom(state, actor, [pick]);
  const { conflict, slot, tier } = optionFor(state, actor, pick);
  let held = conflict;
  if (!tier) {
    held = ownedCopy(conflict, turn);
    Object.assign(held.system, { slot, since: episodeOf(state), lowered: 0 });
    actor.items[held.id] = held;
  }
  held.system.tier = tier + 1;
  return { item: held.id, name: nameOf(held) };
}

/** Takes a tier off a Conflict, and the Conflict itself with its last. */
export function returnStep(actor: Contestant, { item }: Pick<Step, "item">): void {
  const conflict = findConflict(actor, item);
  if (conflict && conflict.system.tier > 1) conflict.system.tier--;
  else if (conflict) remove(actor.items, item);
}

/** Mends one tier. Unlike a returned step, this counts as something that happened. */
export function lowerConflict(state: State, actor: Contestant, conflict: Conflict): void {
  conflict.system.lowered = episodeOf(state);
  returnStep(actor, { item: conflict.id });
}
