import * as v from "valibot";
import { assertRoom, pickSchema, takeStep } from "../conflicts/steps";
import { id, listOf } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { isThisScene } from "../season/clock";
import { command } from "../state";
import { poolSize } from "./modifiers";
import { assertNotBarred } from "./purposes";
import { MAX_POOL } from "./read";
import { allowsConversion, partialsOf } from "./result";
import { checkOf, review } from "./review";

/** Converts one Partial for each step, and settles the check. On a blind check it only names them. */
export const convert = command({
  by: "owner",
  input: { actor: id, check: id, steps: v.pipe(listOf(pickSchema), v.maxLength(MAX_POOL)) },
  run(state, { steps, ...ids }, turn) {
    const { actor, check } = checkOf(state, turn, ids);
    if (!check.open || !isThisScene(state, check)) refuse("EA.Refusal.Check.Settled");
    if (steps.length && !allowsConversion(check)) refuse("EA.Refusal.Check.NoConversion");
    const partials = partialsOf(check.dice);
    const most = check.blind ? poolSize(check) : partials.length;
    if (steps.length > most) refuse("EA.Refusal.Check.TooManySteps", { count: most });
    assertNotBarred(state, actor, check, steps);
    assertRoom(state, actor, steps);

    if (check.blind) check.blind.named = steps;
    else {
      steps.forEach((pick, at) => {
        if (partials[at]) partials[at].step = takeStep(state, actor, turn, pick);
      });
      check.open = false;
      review(state, actor, check, turn);
    }
    const label = text(steps.length ? "EA.Log.Convert" : "EA.Log.Settle", { name: actor.name, count: steps.length });
    turn.log(label, { audience: check.audience });
  },
});
