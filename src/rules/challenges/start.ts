import * as v from "valibot";
import { ATTRIBUTES } from "../attributes";
import { MAX_DIFFICULTY } from "../check/read";
import { conflictOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { MAX_TIER } from "../effects/passives";
import type { Turn } from "../engine/command";
import { find, flag, id, oneOf, typedNumber, typedText, type Shape } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { copyOf, secretsOf } from "../engine/world";
import { lineUp, teammatesOf, teamOf } from "../season/cast";
import { now } from "../season/clock";
import { command, contestantOf, type Contestant, type State } from "../state";
import { openChallenge } from "./rolls";
import { entrantSchema, FORMATS, runningSchema, STAKES, type Challenge, type Stakes } from "./schema";
import { hasDifficulty, sidesOf } from "./verdict";

export const MAX_ENTRANTS = 100;

export const difficultyInput = typedNumber("EA.Check.Difficulty", 1, MAX_DIFFICULTY);

/** What is left out comes from the `template`, if there is one. */
const briefInput = {
  /** The key of a challenge Item. */
  template: v.optional(id),
  name: v.optional(typedText(80)),
  format: v.optional(v.picklist(FORMATS)),
  /** Everyone in the game who is not away, unless given. */
  entrants: v.optional(v.pipe(v.array(id), v.maxLength(MAX_ENTRANTS))),
  attributes: v.optional(v.pipe(v.array(v.picklist(ATTRIBUTES)), v.maxLength(ATTRIBUTES.length))),
  difficulty: v.optional(difficultyInput),
  circumstances: v.optional(v.pipe(v.array(typedText(80)), v.maxLength(20))),
  hurts: v.optional(v.boolean()),
  stakes: oneOf(STAKES),
  blind: flag(),
  secretDifficulty: flag(),
  /** The Host lets teams of different sizes race. */
  uneven: flag(),
};

type Brief = Partial<Omit<Shape<typeof briefInput>, "name"> & { name: Words }>;

function enter(state: State, actor: Contestant, order: number) {
  const team = teamOf(state, actor);
  return v.parse(entrantSchema, { id: actor.id, order, name: actor.name, team: team?.id, teamName: team?.name });
}

function assertEligible(stakes: Stakes, actors: Contestant[]): void {
  const gone = stakes !== "rejoin" && actors.find(({ system }) => system.status !== "playing");
  if (gone) refuse("EA.Refusal.Challenge.Eliminated", { name: gone.name });
}

function assertField(challenge: Challenge, uneven: boolean): void {
  const sizes = sidesOf(challenge).map(({ entrants }) => entrants.length);
  if (!sizes.length) refuse("EA.Refusal.Challenge.Nobody");
  if (!hasDifficulty(challenge) && sizes.length < 2) refuse(`EA.Refusal.Challenge.Alone.${challenge.format}`);
  if (challenge.format === "race" && !uneven && new Set(sizes).size > 1)
    refuse("EA.Refusal.Challenge.Uneven", { sizes: sizes.map(String) });
}

export function beginChallenge(state: State, turn: Turn, brief: Brief): Challenge {
  const key = brief.template;
  const template = key ? (find(state.library.challenge, key) ?? refuse("EA.Refusal.Challenge.Unknown", { key })) : null;
  const ready = template?.system;
  const format = brief.format ?? ready?.format ?? "solo";
  const stakes = brief.stakes ?? "none";
  const actors = brief.entrants
    ? [...new Set(brief.entrants)].map((each) => contestantOf(state, each))
    : lineUp(state).flatMap(({ members }) => members.filter(({ system }) => !system.away));
  assertEligible(stakes, actors);
  const difficulty = hasDifficulty({ format })
    ? (brief.difficulty ?? ready?.difficulty ?? refuse("EA.Refusal.Challenge.NoDifficulty"))
    : null;
  const secretDifficulty = !!brief.secretDifficulty && difficulty !== null;

  const row = {
    ...now(state, turn),
    audience: turn.everyone,
    name: [brief.name, template?.name].find(Boolean) ?? text(`EA.Challenge.Format.${format}`),
    img: template?.img,
    template: key,
    format,
    stakes,
    attributes: [...new Set(brief.attributes ?? ready?.attributes)],
    circumstances: (brief.circumstances ?? ready?.circumstances)?.filter(Boolean),
    hurts: brief.hurts ?? ready?.hurts,
    prompts: ready?.prompts,
    fallout: ready?.fallout,
    difficulty: secretDifficulty ? null : difficulty,
    secretDifficulty,
    blind: brief.blind,
    entrants: Object.fromEntries(actors.map((actor, at) => [actor.id, enter(state, actor, at)])),
  };
  const challenge = v.parse(runningSchema, copyOf(row));
  assertField(challenge, !!brief.uneven);
  if (secretDifficulty) secretsOf(state).difficulties[challenge.id] = difficulty;
  turn.log(text("EA.Log.Challenge.Start", { challenge: challenge.name }));
  return (state.board.system.challenges[challenge.id] = challenge);
}

export const startChallenge = command({
  by: "host",
  input: briefInput,
  // The Difficulty may be a secret.
  secret: true,
  run: (state, input, turn) => void beginChallenge(state, turn, input),
});

/** The Group Challenge that ends a Tier 3 Conflict with a Resolve Number. Its holder's team takes part. */
export const challengeConflict = command({
  by: "host",
  input: { actor: id, item: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const conflict = conflictOf(actor, input.item);
    const { tier, tier3 } = conflict.system;
    if (tier < MAX_TIER || !tier3.resolve) refuse("EA.Refusal.Challenge.NoResolve", { conflict: nameOf(conflict) });
    if (Object.values(state.board.system.challenges).some(({ open, mends }) => open && mends?.item === conflict.id))
      refuse("EA.Refusal.Challenge.Running");
    const helpers = teammatesOf(state, actor).filter(({ type, system }) => type === actor.type && !system.away);
    const challenge = beginChallenge(state, turn, {
      name: text("EA.Challenge.Mend", { name: actor.name, conflict: nameOf(conflict) }),
      format: "group",
      difficulty: tier3.resolve,
      entrants: [actor, ...helpers].map((each) => each.id),
    });
    Object.assign(challenge, { img: conflict.img, mends: { actor: actor.id, item: conflict.id } });
  },
});

/** Brings someone into an open challenge, or goes on without them. */
export const setEntrant = command({
  by: "host",
  input: { challenge: id, actor: id, takesPart: v.boolean() },
  run(state, { takesPart, ...input }, turn) {
    const challenge = openChallenge(state, input.challenge);
    const { entrants, round } = challenge;
    const known = find(entrants, input.actor);
    if (takesPart === (!!known && !known.excused)) refuse("EA.Refusal.NoChange");
    if (!known && round > 1) refuse("EA.Refusal.Challenge.TieBreak");
    if (takesPart) assertEligible(challenge.stakes, [contestantOf(state, input.actor)]);
    const entrant = known ?? enter(state, contestantOf(state, input.actor), Object.keys(entrants).length);
    entrant.excused = !takesPart;
    entrants[entrant.id] = entrant;
    const key = takesPart ? "EA.Log.Challenge.Join" : "EA.Log.Challenge.Excuse";
    turn.log(text(key, { name: entrant.name, challenge: challenge.name }));
  },
});
