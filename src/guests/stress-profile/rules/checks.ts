/** A Stress Check, against the Host's one die or against another profile. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { find, flag, id, listOf, type Shape } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { owns } from "../../../rules/engine/world";
import { fileRoll, rollingFor, type Rolls } from "../../common/rules/blind";
import { assertMayAnswer, assertSighted, contestAudience } from "../../common/rules/contests";
import { optionalId, optionalText } from "../../common/rules/input";
import { resultOf } from "./dice";
import { checkSchema, TRAITS, type Check, type Profile, type Side, type State } from "./schema";
import { archetypeName, command, isSpent, profileOf, setLosses, stageOf, traitName, traitsOf } from "./stress";

/** A trial run's dice always tie, so the rerolls must end. Real dice all but never tie this often. */
const MAX_THROWS = 30;

const approach = { traits: listOf(v.picklist(TRAITS)), inCharacter: flag() };

export const diceOf = ({ helps }: Side): number => 1 + helps.length;
export const isWaiting = ({ throws, calledOff }: Check): boolean => !throws.length && !calledOff;

/** The side that won, once the check has been rolled. */
export function winnerOf({ throws, keepHighest }: Check): "own" | "other" | null {
  const last = throws.at(-1);
  if (!last) return null;
  return resultOf(last.own, keepHighest) > resultOf(last.other, keepHighest) ? "own" : "other";
}

function stillPlaying(state: State, actor: string): Profile {
  const profile = profileOf(state, actor);
  return isSpent(profile) ? refuse("EA.Stress.Refusal.Spent", { name: profile.name }) : profile;
}

function sideFor(profile: Profile, { traits, inCharacter }: Shape<typeof approach>, turn: Turn): Side {
  const { id: actor, name } = profile;
  const used = [...new Set(traits)];
  const gone = used.find((trait) => !traitsOf(profile).includes(trait));
  if (gone) refuse("EA.Stress.Refusal.TraitGone", { name, trait: traitName(profile, gone) });
  if (used.length > stageOf(profile).traits) refuse("EA.Stress.Refusal.OneTrait", { name });
  for (const field of ["losses", "givenUp"]) turn.reliesOn(["actors", actor, "system", field]);
  const helps = [...used.map((trait) => traitName(profile, trait)), ...(inCharacter ? [archetypeName(profile)] : [])];
  return { actor, name, helps };
}

function throwDice({ own, other, keepHighest, throws, id: card }: Check, turn: Turn): void {
  for (let tied = true; tied && throws.length < MAX_THROWS;) {
    // The Host's die is nobody's to type in.
    const faces = {
      own: turn.roll(diceOf(own), { card }),
      other: turn.roll(diceOf(other), { card, quiet: !other.actor }),
    };
    tied = resultOf(faces.own, keepHighest) === resultOf(faces.other, keepHighest);
    throws.push(faces);
  }
}

function settle(state: State, check: Check, turn: Turn): void {
  const { own, other } = check;
  const [winner, loser] = winnerOf(check) === "own" ? [own, other] : [other, own];
  const named = ({ actor, name }: Side) => (actor ? name : text("EA.Host"));
  turn.log(text("EA.Stress.Log.Check", { winner: named(winner), loser: named(loser) }), { audience: check.audience });
  if (check.scene === "normal" || !loser.actor) {
    check.consequences = [text("EA.Stress.Narrates", { name: named(winner) })];
    return;
  }
  const hurt = profileOf(state, loser.actor);
  // An earlier blind check may have taken the last Notch.
  if (isSpent(hurt)) return;
  check.consequences = [
    text("EA.Stress.Lost", { name: hurt.name }),
    ...setLosses(state, hurt, hurt.system.losses + 1, turn, check),
  ];
}

export const checks: Rolls<State, Check> = {
  collection: "checks",
  schema: checkSchema,
  conclude: (state, _, check, turn) => settle(state, check, turn),
};

export const stressCheck = command({
  by: "owner",
  input: {
    actor: id,
    ...approach,
    against: optionalId,
    stakes: optionalText(),
  },
  run(state, input, turn) {
    const profile = stillPlaying(state, input.actor);
    const rival = input.against ? stillPlaying(state, input.against) : undefined;
    if (rival === profile) refuse("EA.Stress.Refusal.Self");
    turn.reliesOn(["board", "system", "scene"]);
    const own = sideFor(profile, input, turn);
    const rivals = rival ? [rival] : [];
    const audience = contestAudience(state, turn, [profile, ...rivals], rivals);
    if (rival) assertSighted(turn);
    const check: Check = {
      ...turn.stamp(),
      audience,
      stakes: input.stakes,
      scene: state.board.system.scene,
      keepHighest: state.settings.keepHighest,
      own,
      other: { actor: rival?.id ?? "", name: rival?.name ?? "", helps: [] },
      throws: [],
      consequences: [],
      calledOff: false,
    };
    if (rival) {
      profile.system.checks[check.id] = check;
      return turn.log(text("EA.Stress.Log.Challenge", { name: profile.name, other: rival.name }), { audience });
    }
    throwDice(check, rollingFor(turn, check.audience));
    fileRoll(checks, state, profile, { row: check, title: text("EA.Stress.Check") }, turn);
  },
});

function waitingCheck(state: State, { challenger, check }: { challenger: string; check: string }): Check {
  const found = find(profileOf(state, challenger).system.checks, check);
  const isOpen = found && isWaiting(found) && found.own.actor === challenger;
  return isOpen && found.period === state.board.system.session ? found : refuse("EA.Stress.Refusal.Settled");
}

/** The checks that wait for a profile's answer. */
export const challengesTo = (state: State, actor: string): Check[] =>
  Object.values(state.actors)
    .flatMap(({ system }) => Object.values(system.checks))
    .filter((check) => check.other.actor === actor && isWaiting(check) && check.period === state.board.system.session);

export const meetCheck = command({
  by: "owner",
  input: { actor: id, challenger: id, check: id, ...approach },
  run(state, input, turn) {
    const check = waitingCheck(state, input);
    if (check.other.actor !== input.actor) refuse("EA.Refusal.Question.NotYours");
    stillPlaying(state, input.challenger);
    turn.reliesOn(["board", "system", "scene"]);
    // What is at stake is settled when the dice are rolled.
    check.scene = state.board.system.scene;
    check.other = sideFor(stillPlaying(state, input.actor), input, turn);
    assertMayAnswer(state, turn, check);
    throwDice(check, turn);
    settle(state, check, turn);
  },
});

/** Either side can decline a check that has not been rolled. */
export const callOff = command({
  by: "anyone",
  input: { challenger: id, check: id },
  run(state, input, turn) {
    const check = waitingCheck(state, input);
    const sides = [check.own, check.other].flatMap(({ actor }) => find(state.actors, actor) ?? []);
    if (!sides.some((side) => owns(turn.user, side))) refuse("EA.Refusal.Question.NotYours");
    check.calledOff = true;
    turn.log(text("EA.Stress.Log.CalledOff", { name: check.own.name, other: check.other.name }), {
      audience: check.audience,
    });
  },
});
