import { produce } from "immer";
import { stepsOf } from "../check/dice";
import { returnStep } from "../conflicts/steps";
import { useUpMarks } from "../effects/marks";
import { applyChanges } from "../engine/apply";
import { diff, reverse, valueAt, type Change } from "../engine/changes";
import { plain, remembered } from "../engine/drafts";
import { recordsOf } from "../engine/records";
import { remove, removeWhere } from "../engine/schema";
import { canSee, isToken, type User } from "../engine/world";
import { contestantsOf, type Contestant, type State, type Team } from "../state";
import { destinyOf, purseOf } from "./destiny";

/** Someone who is in on no private check. What everyone is shown must be what they would see. */
export const STRANGER: User = { id: "stranger", name: "", isHost: false };

const privateChecks = remembered((state: State) =>
  contestantsOf(state).flatMap(({ system }) =>
    Object.values(system.checks).filter(({ audience }) => !canSee(STRANGER, audience)),
  ),
);

const hiddenOn = (user: User, { system }: Contestant) =>
  Object.values(system.checks).filter(({ audience }) => !canSee(user, audience));

/** Whether a row came of a check that this user was left out of. It may be anyone's, since allies pay on it too. */
function hiddenFrom(state: State, user: User): (row: { check?: string }) => boolean {
  const checks = privateChecks(plain(state));
  const hidden = new Set(checks.filter(({ audience }) => !canSee(user, audience)).map(({ id }) => id));
  return ({ check = "" }) => hidden.has(check);
}

/** An undone command has no changes left, so its undo must not be taken back either. */
const privateRecords = remembered((state: State) =>
  recordsOf(state).filter(({ audience, origin }) => origin !== "undo" && !canSee(STRANGER, audience)),
);

const ROWS = ["entries", "uses", "marks", "stored", "burdens", "dulled"];

/** Whether a change can move the steps of a check, which are returned with that check. */
const movesSteps = ({ path: [, field, , part = "dice"] }: Change) =>
  field === "checks" && ["dice", "paid", "wasted"].includes(part);

/**
 * Takes back the commands that this user was left out of. Only the log knows what they took away, such as a Prepared
 * Die. Whatever has changed again since, in the open, stays as it is.
 */
function rewound<H extends Contestant | Team>(state: State, user: User, holder: H): H {
  const hidden = privateRecords(plain(state))
    .filter(({ audience }) => !canSee(user, audience))
    .flatMap(({ changes }) => {
      const own = changes.flatMap(({ path: [root, id, ...path], ...values }) =>
        root === "actors" && id === holder.id ? { path, ...values } : [],
      );
      const withItems = !own.some(movesSteps);
      return own.filter(({ path: [root, field = ""] }) => (root === "items" ? withItems : ROWS.includes(field)));
    });
  return reverse(hidden).reduce(
    (seen, change) => (diff(valueAt(seen, change.path), change.before).length ? seen : applyChanges(seen, [change])),
    holder,
  );
}

/** A contestant without any trace of the private checks that this user was left out of. Screens draw from this. */
export function asSeenBy(state: State, user: User, whole: Contestant): Contestant {
  const actor = rewound(state, user, whole);
  const isHidden = hiddenFrom(state, user);
  const { entries, uses, marks } = actor.system;
  // An unlinked token has its Actor's Conflicts, under the same ids, but not the checks that they came of.
  const bases = isToken(actor) ? contestantsOf(plain(state)).filter((each) => !isToken(each)) : [];
  const checks = [actor, ...bases].flatMap((each) => hiddenOn(user, each));
  const hasPaid = [entries, uses, marks].some((rows) => Object.values<object>(rows).some(isHidden));
  if (!checks.length && !hasPaid) return actor;
  return produce(actor, (seen) => {
    for (const rows of [seen.system.entries, seen.system.uses, seen.system.marks]) removeWhere<object>(rows, isHidden);
    for (const check of checks) {
      for (const step of [...stepsOf(check), ...(check.paid ?? [])]) returnStep(seen, step);
      remove(seen.system.checks, check.id);
    }
    // What waited for their next check seems to go with the next one in the open.
    for (const { attribute, order } of Object.values(seen.system.checks)) useUpMarks(seen, attribute, order);
  });
}

/** Destiny Dice as this user may see them, also where a rival's are kept by their team. */
export function destinySeenBy(state: State, user: User, actor: Contestant | Team): number {
  const isHidden = hiddenFrom(state, user);
  const purse = produce(rewound(state, user, purseOf(state, actor)), (seen) =>
    removeWhere(seen.system.entries, isHidden),
  );
  return destinyOf(state, purse);
}
