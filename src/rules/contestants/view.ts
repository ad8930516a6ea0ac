import { produce } from "immer";
import { stepsOf } from "../check/dice";
import { returnStep } from "../conflicts/steps";
import { remove, removeWhere } from "../engine/schema";
import { canSee, type User } from "../engine/world";
import type { Contestant } from "../state";

/** A contestant without any trace of the private checks that this user was left out of. Screens draw from this. */
export function asSeenBy(user: User, actor: Contestant): Contestant {
  const hidden = Object.values(actor.system.checks).filter(({ audience }) => !canSee(user, audience));
  if (!hidden.length) return actor;
  return produce(actor, (seen) => {
    for (const check of hidden) {
      for (const step of [...stepsOf(check), ...(check.paid ?? [])]) returnStep(seen, step);
      removeWhere(seen.system.entries, (entry) => entry.check === check.id);
      removeWhere(seen.system.uses, (use) => use.check === check.id);
      removeWhere(seen.system.marks, (mark) => mark.check === check.id);
      remove(seen.system.checks, check.id);
    }
  });
}
