/** The end of a check that was left open or blind. */
import { optionFor, takeStep } from "../conflicts/steps";
import { nameOf } from "../conflicts/name";
import { settleUnseen } from "../effects/on-check";
import type { Turn } from "../engine/command";
import { find, id, remove } from "../engine/schema";
import { refusalOf, refuse, text } from "../engine/text";
import { copyOf, knownSecrets } from "../engine/world";
import { isThisScene } from "../season/clock";
import { command, contestantOf, contestantsOf, type Contestant, type State } from "../state";
import { diceOf } from "./dice";
import { has } from "./modifiers";
import { allowsConversion, partialsOf } from "./result";
import { checkOf, review } from "./review";
import type { Check } from "./schema";

/** A blind check whose dice this browser cannot unseal has to wait. */
export const isUnconcluded = (state: State, check: Check): boolean =>
  check.blind ? !!state.secrets?.dice[check.id] : check.open;

/** Puts a blind check's dice on the table. */
export function unseal(state: State, check: Check, turn: Turn): void {
  check.dice = copyOf(diceOf(state, check));
  remove(state.secrets?.dice ?? {}, check.id);
  check.blind = null;
  check.audience.blind = false;
  turn.reveals();
}

/** Settles a check with no further conversion. A blind one is revealed, and the steps named for it are taken. */
export function concludeCheck(state: State, actor: Contestant, check: Check, turn: Turn): void {
  if (check.blind) {
    const named = allowsConversion(check) ? [...check.blind.named] : [];
    unseal(state, check, turn);
    for (const pick of named) {
      const [die] = partialsOf(check.dice);
      // A step for which there is no room any more is passed over.
      refusalOf(() => {
        if (die) die.step = takeStep(state, actor, turn, pick);
        else if (has(check, "blindInFull")) check.wasted.push(takeStep(state, actor, turn, pick));
      });
    }
  }
  check.open = false;
  review(state, actor, check, turn);
}

/** A blind check as it would stand if revealed now, for whoever may know its dice. Null without its dice. */
export function peek(state: State, actor: Contestant, check: Check): Check | null {
  const sealed = knownSecrets(state).dice?.[check.id];
  if (!sealed || !check.blind) return null;
  const dice = copyOf(sealed);
  for (const pick of allowsConversion(check) ? check.blind.named : []) {
    const [die] = partialsOf(dice);
    refusalOf(() => die && (die.step = { item: "", name: nameOf(optionFor(state, actor, pick).conflict) }));
  }
  const revealed = { ...check, dice, blind: null, open: false };
  settleUnseen(revealed);
  return revealed;
}

export const revealCheck = command({
  by: "host",
  input: { actor: id, check: id },
  run(state, input, turn) {
    const { actor, check } = checkOf(state, turn, input);
    if (!check.blind) refuse("EA.Refusal.Check.NotBlind");
    concludeCheck(state, actor, check, turn);
    turn.log(text("EA.Log.Reveal", { name: actor.name }), { audience: check.audience });
  },
});

export const wrapUpCheck = command({
  by: "table",
  input: { actor: id, check: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const check = find(actor.system.checks, input.check) ?? refuse("EA.Refusal.Check.Gone");
    concludeCheck(state, actor, check, turn);
    turn.log(text("EA.Log.WrapUp", { name: actor.name }), { audience: check.audience });
  },
});

/** Checks that have outlasted their scene. */
export const checksToWrapUp = (state: State) =>
  contestantsOf(state).flatMap((actor) =>
    Object.values(actor.system.checks)
      .filter((check) => isUnconcluded(state, check) && !isThisScene(state, check))
      .map((check) => ({ type: "wrapUpCheck", actor: actor.id, check: check.id })),
  );
