/** Commands that the Host gives for several at once. */
import * as v from "valibot";
import { id } from "../engine/schema";
import { refuse } from "../engine/text";
import { contestantOf, type Contestant, type State } from "../state";

const MAX_AT_ONCE = 200;

export const actorsInput = v.pipe(v.array(id), v.maxLength(MAX_AT_ONCE));

export function contestantsNamed(state: State, ids: string[]): Contestant[] {
  if (!ids.length) refuse("EA.Refusal.NobodyChosen");
  return [...new Set(ids)].map((each) => contestantOf(state, each));
}
