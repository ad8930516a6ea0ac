/** The Host rolls for many at once. Their dice show on the challenge's card, and not on a card each. */
import * as v from "valibot";
import { ATTRIBUTES, type Attribute } from "../attributes";
import { convertWith, mostSteps } from "../check/convert";
import { setUp, type Setup } from "../check/modifiers";
import { allowsConversion } from "../check/result";
import { checkOf } from "../check/review";
import { makeCheck } from "../check/roll";
import type { Check } from "../check/schema";
import { stepOptions } from "../conflicts/steps";
import type { Turn } from "../engine/command";
import { plain, remembered } from "../engine/drafts";
import { id, sum } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { findTeam, membersOf, teamIn } from "../season/cast";
import { command, contestantOf, type Contestant, type State } from "../state";
import { TEMPERS, type Temper } from "../teams/schema";
import { successChances } from "./chances";
import { openChallenge, purposeIn, rollersIn } from "./rolls";
import type { Challenge } from "./schema";
import { beginChallenge, difficultyInput, MAX_ENTRANTS } from "./start";

export const CONVERSIONS: Record<Temper, number> = { never: 0, one: 1, all: Infinity };

export const temperOf = (state: State, actor: Contestant): Temper =>
  findTeam(state, actor.system.team)?.system.temper ?? TEMPERS[0];

export const attributesIn = ({ attributes }: Challenge): readonly Attribute[] =>
  attributes.length ? attributes : ATTRIBUTES;

function chooseSetup(state: State, actor: Contestant, challenge: Challenge): Setup {
  const circumstances = [...challenge.circumstances];
  const worth = (setup: Setup) => sum(successChances(setup, 0).map((chance, count) => chance * count));
  return attributesIn(challenge)
    .map((attribute) => setUp(state, actor, { attribute, difficulty: null, destiny: 0, circumstances }))
    .reduce((best, setup) => (worth(setup) > worth(best) ? setup : best));
}

const setupsIn = remembered((state: State) =>
  remembered((challenge: Challenge) => remembered((actor: Contestant) => chooseSetup(state, actor, challenge))),
);

/** A contestant's check with the allowed attribute from which they can expect the most Successes. */
export const bestSetup = (state: State, actor: Contestant, challenge: Challenge): Setup =>
  setupsIn(state)(challenge)(actor);

/** The mildest places for up to `count` steps, those of the attribute's type first. `shift` varies the choice. */
export function mildSteps(state: State, actor: Contestant, count: number, shift: number, attribute?: Attribute) {
  const ranked = stepOptions(state, actor, attribute).map(({ pick, tier, conflict }) => ({
    pick,
    rank: tier * 2 + Number(conflict.system.attribute !== attribute),
  }));
  return ranked
    .map(({ pick, rank }, at) => ({
      pick,
      rank,
      turn: (at + shift) % ranked.filter((each) => each.rank === rank).length,
    }))
    .sort((a, b) => a.rank - b.rank || a.turn - b.turn)
    .slice(0, count)
    .map(({ pick }) => pick);
}

function convertByTemper(state: State, actor: Contestant, check: Check, turn: Turn, temper: Temper, shift: number) {
  const most = allowsConversion(check) ? mostSteps(check) : 0;
  const picks = mildSteps(state, actor, Math.min(most, CONVERSIONS[temper]), shift, check.attribute);
  convertWith(state, actor, check, turn, picks);
}

function rollAll(state: State, challenge: Challenge, turn: Turn, actors: Contestant[], temper?: Temper): void {
  if (!actors.length) refuse("EA.Refusal.Challenge.AllRolled");
  turn.permitted();
  const [before, terms] = [plain(state), plain(challenge)];
  actors.forEach((actor, at) => {
    const { attribute } = bestSetup(before, contestantOf(before, actor.id), terms);
    const intent = { attribute, difficulty: null, destiny: 0, circumstances: [], label: "" };
    const check = makeCheck(state, actor, turn, { ...intent, purpose: purposeIn(challenge) });
    check.on = challenge.id;
    // Only its player chooses a contestant's Conflicts, so that check stays open.
    if (actor.type === "rival") convertByTemper(state, actor, check, turn, temper ?? temperOf(state, actor), at);
  });
}

const temperInput = v.optional(v.picklist(TEMPERS));

/** Rolls for those of `actors` who have yet to, or for every such rival. The temper is their team's unless given. */
export const rollEntrants = command({
  by: "host",
  input: { challenge: id, actors: v.optional(v.pipe(v.array(id), v.maxLength(MAX_ENTRANTS))), temper: temperInput },
  run(state, input, turn) {
    const challenge = openChallenge(state, input.challenge);
    const actors = rollersIn(plain(state), plain(challenge))
      .filter(({ entrant, check }) => !entrant.excused && !check)
      .map(({ actor }) => actor)
      .filter((actor) => input.actors?.includes(actor.id) ?? actor.type === "rival")
      .map((actor) => contestantOf(state, actor.id));
    rollAll(state, challenge, turn, actors, input.temper);
    const label = text("EA.Log.Challenge.RollFor", { count: actors.length, challenge: challenge.name });
    turn.log(label, { audience: turn.audience });
  },
});

/** The same check for everyone on a team, outside any other challenge. */
export const rollTeam = command({
  by: "host",
  input: { team: id, attribute: v.picklist(ATTRIBUTES), difficulty: difficultyInput, temper: temperInput },
  run(state, { attribute, difficulty, temper, ...input }, turn) {
    const team = teamIn(state, input.team);
    const actors = membersOf(state, team.id).filter(({ system }) => !system.away);
    const entrants = actors.map((actor) => actor.id);
    const challenge = beginChallenge(state, turn, { name: team.name, attributes: [attribute], difficulty, entrants });
    challenge.img = team.img;
    rollAll(state, challenge, turn, actors, temper);
  },
});

/** Gives a check that was rolled with many others a card of its own, for features and corrections. */
export const showCheck = command({
  by: "anyone",
  input: { actor: id, check: id },
  run(state, input, turn) {
    const { actor, check } = checkOf(state, turn, input);
    if (!check.on) refuse("EA.Refusal.NoChange");
    delete check.on;
    turn.log(text("EA.Log.Challenge.Show", { name: actor.name }), { audience: check.audience });
  },
});
