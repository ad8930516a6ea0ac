import * as v from "valibot";
import { attributeName, ATTRIBUTES } from "../attributes";
import { payDestiny } from "../contestants/destiny";
import { chosenBoosts, payForBoost } from "../effects/before-roll";
import { useUpMarks } from "../effects/marks";
import type { Turn } from "../engine/command";
import { id, listOf, maybe, typedNumber, typedText } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { copyOf, secretsOf, type Audience } from "../engine/world";
import { now } from "../season/clock";
import { command, contestantOf, type Contestant, type State } from "../state";
import { forceRerolls, resize } from "./dice";
import { has, poolSize, setUp, type Intent, type Setup } from "./modifiers";
import { purposeKind } from "./purposes";
import { MAX_DIFFICULTY, MAX_POOL } from "./read";
import { review } from "./review";
import { purposeSchema, type Check } from "./schema";

/** Null leaves it to the Host. */
export const difficultyInput = maybe(typedNumber("EA.Check.Difficulty", 1, MAX_DIFFICULTY));

export const intentInput = {
  attribute: v.picklist(ATTRIBUTES),
  difficulty: difficultyInput,
  destiny: v.optional(typedNumber("EA.Destiny.Name", 0, MAX_POOL), 0),
  circumstances: v.pipe(listOf(typedText(80)), v.maxLength(20)),
  features: v.optional(v.pipe(v.array(typedText(100)), v.maxLength(20))),
  purpose: v.optional(purposeSchema),
};

export function assertPool(setup: Setup): void {
  if (poolSize(setup) > MAX_POOL) refuse("EA.Refusal.Check.TooManyDice", { count: poolSize(setup), max: MAX_POOL });
}

export const isShownToHost = (state: State, { by, whisper }: Audience): boolean =>
  !whisper.length || [by, ...whisper].some((user) => state.users[user]?.isHost);

/** Pays for a check and rolls it. */
export function makeCheck(state: State, actor: Contestant, turn: Turn, intent: Intent & { label: Words }): Check {
  const setup = setUp(state, actor, intent);
  assertPool(setup);
  const audience = copyOf(turn.audience);
  const check: Check = {
    ...now(state, turn),
    ...copyOf(setup),
    audience,
    label: intent.label,
    ...(intent.purpose && { purpose: copyOf(intent.purpose) }),
    dice: [],
    open: true,
    blind: audience.blind || has(setup, "blind") ? { named: [] } : null,
    wasted: [],
    vetoed: false,
    // The Audience cannot react to a roll that a player shows to no Host.
    struck: !isShownToHost(state, audience),
    history: intent.destiny ? [text("EA.Check.History.Bought", { name: actor.name, count: intent.destiny })] : [],
  };
  payDestiny(state, actor, turn, intent.destiny, { reason: text("EA.Reason.Bought"), check: check.id });
  useUpMarks(actor, intent.attribute);
  for (const boost of chosenBoosts(state, actor, intent.attribute, intent.features))
    payForBoost(state, actor, check, turn, boost);
  actor.system.checks[check.id] = check;
  if (check.purpose) purposeKind(check.purpose).begin?.(state, actor, check, turn, check.purpose.id);
  if (check.blind) secretsOf(state).dice[check.id] = [];
  resize(state, actor, check, turn, poolSize(check));
  forceRerolls(state, actor, check, turn);
  review(state, actor, check, turn);
  return check;
}

export const rollCheck = command({
  by: "owner",
  input: { actor: id, ...intentInput, label: v.optional(typedText(80), "") },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const { audience } = makeCheck(state, actor, turn, input);
    turn.log(text("EA.Log.Roll", { name: actor.name, attribute: attributeName(input.attribute) }), { audience });
  },
});

export const freePoolInput = { pool: typedNumber("EA.Check.Pool", 0, MAX_POOL), difficulty: difficultyInput };

/** An open free pool changes nothing and needs no command. A blind one does, since its dice must be sealed. */
export const rollBlindPool = command({
  by: "anyone",
  input: freePoolInput,
  run(state, { pool, difficulty }, turn) {
    const rolled = { ...turn.stamp(), audience: copyOf(turn.audience), pool, difficulty, dice: [] };
    secretsOf(state).dice[rolled.id] = turn.roll(pool, { sealed: true }).map((face) => ({ face }));
    state.board.system.pools[rolled.id] = rolled;
    turn.log(text("EA.Log.FreePool", { name: turn.user.name }), { audience: rolled.audience });
  },
});
