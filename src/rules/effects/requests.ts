/** An ability as a command or a question names it. */
import * as v from "valibot";
import { find, id, typedNumber } from "../engine/schema";
import { refuse } from "../engine/text";
import { canSee, type User } from "../engine/world";
import { contestantOf, type State } from "../state";
import { abilityOf, type Usage } from "./abilities";
import { PICKS } from "./performance";

/** A check, as commands name it. */
export const onInput = v.object({ actor: id, check: id });

export const requestFields = {
  item: id,
  effect: typedNumber("EA.Effect.Number", 0, 99),
  on: v.optional(onInput),
  picks: v.optional(v.record(v.picklist(PICKS), v.pipe(v.string(), v.maxLength(120))), {}),
};

export type Request = v.InferOutput<v.ObjectSchema<typeof requestFields, undefined>>;

/** A check that the viewer was left out of is refused as if it did not exist. */
export function checkNamed(state: State, on: v.InferOutput<typeof onInput>, viewer?: User) {
  const roller = contestantOf(state, on.actor);
  const check = find(roller.system.checks, on.check);
  if (!check || (viewer && !canSee(viewer, check.audience))) refuse("EA.Refusal.Check.Gone");
  return { roller, check };
}

export function usageOf(state: State, actorId: string, { item, effect, on }: Request, viewer?: User): Usage {
  const actor = contestantOf(state, actorId);
  return {
    state,
    actor,
    viewer,
    ability: abilityOf(state, actor, item, effect),
    on: on && checkNamed(state, on, viewer),
  };
}
