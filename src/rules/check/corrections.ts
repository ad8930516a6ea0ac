/** What the Host can do to any check of this episode. */
import * as v from "valibot";
import { assertRoom, pickSchema, takeStep } from "../conflicts/steps";
import { activeOfKind, amountAt, bearsOn } from "../effects/active";
import { countUse } from "../effects/limits";
import type { Turn } from "../engine/command";
import { id, typedNumber, typedText, type Entries, type Shape } from "../engine/schema";
import { refuse, text, type Text } from "../engine/text";
import { command, type Contestant, type State } from "../state";
import { forceRerolls, reopen, resize, unconvert } from "./dice";
import { circumstanceOf, circumstancesOffered, forcedRerollsOf, poolSize } from "./modifiers";
import { assertNotBarred } from "./purposes";
import { MAX_DIFFICULTY, MAX_POOL } from "./read";
import { allowsConversion } from "./result";
import { amend, checkOf } from "./review";
import { assertPool } from "./roll";
import type { Check } from "./schema";

interface Corrected {
  state: State;
  turn: Turn;
  actor: Contestant;
  check: Check;
}

/** `correct` returns the line for the card and the log. */
const correction = <E extends Entries>(input: E, correct: (on: Corrected, input: Shape<E>) => Text) =>
  command({
    by: "host",
    input: { ...input, actor: id, check: id },
    run(state, given, turn) {
      const { actor, check } = checkOf(state, turn, given as { actor: string; check: string });
      const couldConvert = allowsConversion(check);
      const line = correct({ state, turn, actor, check }, given as Shape<E>);
      if (!couldConvert) reopen(state, check);
      amend(state, actor, check, turn, line);
      turn.log(text("EA.Log.Correct", { name: actor.name, line }), { audience: check.audience });
    },
  });

export const setDifficulty = correction(
  { difficulty: typedNumber("EA.Check.Difficulty", 1, MAX_DIFFICULTY) },
  ({ check }, { difficulty }) => {
    if (check.difficulty === difficulty) refuse("EA.Refusal.NoChange");
    check.difficulty = difficulty;
    return text("EA.Check.History.Difficulty", { difficulty });
  },
);

export const setCircumstance = correction(
  { circumstance: typedText(80), ticked: v.boolean() },
  ({ state, turn, actor, check }, { ticked, ...input }) => {
    const circumstance = circumstanceOf(input.circumstance);
    if (!circumstancesOffered(check).includes(circumstance) || check.circumstances.includes(circumstance) === ticked)
      refuse("EA.Refusal.NoChange");
    const before = { pool: poolSize(check), rerolls: forcedRerollsOf(check) };
    check.circumstances = [
      ...check.circumstances.filter((each) => each !== circumstance),
      ...(ticked ? [circumstance] : []),
    ];
    assertPool(check);
    if (poolSize(check) !== before.pool) resize(state, actor, check, turn, poolSize(check));
    if (forcedRerollsOf(check) > before.rerolls) forceRerolls(state, actor, check, turn, before.rerolls);
    return text(ticked ? "EA.Check.History.Ticked" : "EA.Check.History.Unticked", { circumstance });
  },
);

/** Moves the step of a check's nth conversion, counted from 0, to another Conflict. */
export const swapStep = correction(
  { conversion: typedNumber("EA.Check.Converted", 0, MAX_POOL), pick: pickSchema },
  ({ state, turn, actor, check }, { conversion, pick }) => {
    assertNotBarred(state, actor, check, [pick]);
    if (check.blind) {
      if (conversion >= check.blind.named.length) refuse("EA.Refusal.Check.NoStep");
      check.blind.named[conversion] = pick;
      assertRoom(state, actor, check.blind.named);
      return text("EA.Check.History.SwappedNamed");
    }
    const die = check.dice.filter(({ step }) => step)[conversion];
    if (!die?.step) refuse("EA.Refusal.Check.NoStep");
    const from = die.step.name;
    unconvert(actor, die);
    die.step = takeStep(state, actor, turn, pick);
    return text("EA.Check.History.Swapped", { from, to: die.step.name });
  },
);

/** The Conflicts in whose name the Host may veto this check, each so many times an episode. */
export const vetoesFor = (state: State, actor: Contestant, check: Check) =>
  activeOfKind(state, actor, "veto")
    .filter(({ effect }) => bearsOn(effect, check.attribute))
    .map(({ effect, tier, key, source, from }) => ({
      item: from,
      what: `${key}:veto`,
      name: source,
      limit: { per: "episode", times: amountAt(effect, tier) } as const,
    }));

/** With `item`, the veto is one of those that this Conflict grants, and is counted. */
export const veto = correction({ item: v.optional(id) }, ({ state, turn, actor, check }, { item }) => {
  if (check.vetoed) refuse("EA.Refusal.NoChange");
  check.vetoed = true;
  if (!item) return text("EA.Check.History.Vetoed");
  const granted =
    vetoesFor(state, actor, check).find((each) => each.item === item) ??
    refuse("EA.Refusal.NoAbility", { name: actor.name });
  countUse(state, actor, turn, { ...granted, check: check.id });
  return text("EA.Check.History.VetoedFor", { conflict: granted.name });
});

export const strike = correction({ struck: v.optional(v.boolean(), true) }, ({ check }, { struck }) => {
  if (check.struck === struck) refuse("EA.Refusal.NoChange");
  check.struck = struck;
  return text(struck ? "EA.Check.History.Struck" : "EA.Check.History.Restored");
});
