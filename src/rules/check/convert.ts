import * as v from "valibot";
import { assertRoom, pickSchema, takeStep } from "../conflicts/steps";
import type { Turn } from "../engine/command";
import { id, listOf } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { isThisScene } from "../season/clock";
import { command, type Contestant, type State } from "../state";
import { poolSize } from "./modifiers";
import { assertNotBarred } from "./purposes";
import { MAX_POOL } from "./read";
import { allowsConversion, partialsOf } from "./result";
import { checkOf, review } from "./review";
import type { Check } from "./schema";

/** How many steps could be named. On a blind check any die might be a Partial. */
export const mostSteps = (check: Check): number => (check.blind ? poolSize(check) : partialsOf(check.dice).length);

/** Converts one Partial for each step, and settles the check. On a blind check it only names them. */
export function convertWith(state: State, actor: Contestant, check: Check, turn: Turn, steps: string[]): void {
  if (check.blind) return void (check.blind.named = steps);
  partialsOf(check.dice).forEach((die, at) => {
    if (steps[at]) die.step = takeStep(state, actor, turn, steps[at]);
  });
  check.open = false;
  review(state, actor, check, turn);
}

export const convert = command({
  by: "owner",
  input: { actor: id, check: id, steps: v.pipe(listOf(pickSchema), v.maxLength(MAX_POOL)) },
  run(state, { steps, ...ids }, turn) {
    const { actor, check } = checkOf(state, turn, ids);
    if (!check.open || !isThisScene(state, check)) refuse("EA.Refusal.Check.Settled");
    if (steps.length && !allowsConversion(check)) refuse("EA.Refusal.Check.NoConversion");
    const most = mostSteps(check);
    if (steps.length > most) refuse("EA.Refusal.Check.TooManySteps", { count: most });
    assertNotBarred(state, actor, check, steps);
    assertRoom(state, actor, steps);

    convertWith(state, actor, check, turn, steps);
    const label = text(steps.length ? "EA.Log.Convert" : "EA.Log.Settle", { name: actor.name, count: steps.length });
    turn.log(label, { audience: check.audience });
  },
});
