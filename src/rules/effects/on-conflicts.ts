/** Actions that lend or move Conflicts. */
import { checkIn } from "../challenges/rolls";
import { stepsOf } from "../check/dice";
import { conflictOf, conflictsOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { returnStep, stepOptions, takeStep, type StepOption } from "../conflicts/steps";
import { isBranch, type Change } from "../engine/changes";
import { plain } from "../engine/drafts";
import { recordsOf } from "../engine/records";
import { sum } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { canSee } from "../engine/world";
import type { Conflict, Contestant, State } from "../state";
import type { ActionOf } from "./actions";
import { holdsAt } from "./active";
import { addMark } from "./marks";
import type { Act, Situation } from "./performance";

/** Where a step on someone else's Conflict would go if `taker` took it. `fresh` leaves out the Conflicts held. */
export const placeFor = (
  state: State,
  taker: Contestant,
  { system }: Conflict,
  fresh: boolean,
): StepOption | undefined =>
  stepOptions(state, taker).find(({ conflict, tier }) => conflict.system.key === system.key && !(fresh && tier));

const tierIn = (value: unknown) => Number(isBranch(value) && isBranch(value.system) ? value.system.tier : (value ?? 0));

/** The Conflicts that gained a tier in this scene, however that came about. Only the log knows. */
export function justTaken({ state, viewer }: Situation, actor: Contestant): Conflict[] {
  const records = recordsOf(plain(state)).filter(({ status, origin }) => status !== "undone" && origin !== "undo");
  const changes = records
    .slice(records.findLastIndex(({ barrier }) => barrier) + 1)
    .filter(({ audience }) => !viewer || canSee(viewer, audience))
    .flatMap((record) => record.changes.filter(({ path }) => path[1] === actor.id));
  const gain = ({ id }: Conflict, { path, before, after }: Change) => {
    const item = `actors/${actor.id}/items/${id}`;
    return [item, `${item}/system/tier`].includes(path.join("/")) ? tierIn(after) - tierIn(before) : 0;
  };
  return conflictsOf(actor).filter((conflict) => sum(changes.map((change) => gain(conflict, change))) > 0);
}

/** Cuts a Conflict's latest step loose from what dealt it, which could otherwise return it a second time. */
function disown(state: State, actor: Contestant, item: string): void {
  const { id, system } = actor;
  const { challenges, twists } = state.board.system;
  const inList = (order: number, steps: string[] = []) =>
    steps.includes(item) ? { order, cut: () => steps.fill("", steps.indexOf(item), steps.indexOf(item) + 1) } : [];
  const causes = [
    ...Object.values(system.checks).flatMap((check) => {
      const step = [...stepsOf(check), ...(check.paid ?? [])].findLast((each) => each.item === item);
      return step ? { order: check.order, cut: () => ([check.closed, step.item] = [true, ""]) } : [];
    }),
    // A failure's steps come after the rolls that were made for it.
    ...Object.values(challenges).flatMap((challenge) =>
      inList((checkIn(actor, challenge) ?? challenge).order + 0.5, challenge.entrants[id]?.harms),
    ),
    ...Object.values(twists).flatMap(({ order, hits }) => inList(order, hits[id]?.steps)),
    ...Object.values(system.fired).flatMap(({ order, steps }) => inList(order, steps)),
  ];
  causes.sort((a, b) => b.order - a.order)[0]?.cut();
}

/** Moves one tier from the target to the user. A check that it came of is closed. */
function passOn({ state, turn, target, user, picks }: Act, fresh: boolean) {
  const conflict = conflictOf(target, picks.theirs ?? "");
  const { pick } = placeFor(state, user, conflict, fresh) ?? refuse("EA.Refusal.Feature.Pick.theirs");
  const line = text("EA.Done.takeOver", { name: user.name, from: target.name, conflict: nameOf(conflict) });
  disown(state, target, conflict.id);
  returnStep(target, { item: conflict.id });
  return { line, item: takeStep(state, user, turn, pick).item };
}

export const takeOverStep = (act: Act): Words => passOn(act, false).line;

export function takeOverConflict({ reward }: ActionOf<"takeOverConflict">, act: Act): Words {
  const { line, item } = passOn(act, true);
  const burden = { ...act.turn.stamp(), item, from: act.target.id, source: act.source, reward };
  act.user.system.burdens[burden.id] = burden;
  return line;
}

export function projectConflict({ state, turn, target, user, picks, source, hostile }: Act): Words {
  const conflict = conflictOf(user, picks.conflict ?? "");
  const effects = conflict.system.effects.flatMap((effect) =>
    effect.kind === "ability" || effect.kind === "trigger" || !holdsAt(effect, 1) ? [] : effect,
  );
  const name = nameOf(conflict);
  addMark(state, target, turn, {
    source: text("EA.Feature.Projected", { conflict: name, source }),
    until: "scene",
    effects,
    hostile,
  });
  return text("EA.Done.projectConflict", { name: target.name, conflict: name });
}
