import { t } from "../../foundry/text";
import { harmsOwed } from "../../rules/challenges/harm";
import { challengesOf } from "../../rules/challenges/results";
import type { Challenge } from "../../rules/challenges/schema";
import { verdictOf } from "../../rules/challenges/verdict";
import type { State } from "../../rules/state";
import { say } from "../../table/words";

/** What a closed challenge has left undone, if anything. The end of the episode drops it. */
export function looseEnd(state: State, challenge: Challenge): string {
  if (challenge.open) return "";
  const kind = verdictOf(challenge).tied.length ? "tie" : harmsOwed(state, challenge).length ? "harm" : "";
  return kind && t(`EA.Challenge.Loose.${kind}`, { challenge: say(challenge.name) });
}

export const looseEnds = (state: State): string[] => challengesOf(state).flatMap((each) => looseEnd(state, each) || []);
