/**
 * The quirks that need no judgement. They are worked out apart from the play that earns them, so a player's command
 * never touches the secrets, and a Host who was offline catches up.
 */
import { challengesOf, isRequest, resultOfChallenge } from "../challenges/results";
import { challengeIdIn } from "../challenges/rolls";
import { succeeded } from "../check/read";
import { resultOf } from "../check/result";
import type { Check } from "../check/schema";
import { asSeenBy, STRANGER } from "../contestants/view";
import type { Command, Turn } from "../engine/command";
import { plain } from "../engine/drafts";
import { inOrder, remove, sum } from "../engine/schema";
import { text } from "../engine/text";
import { isToken, secretsOf } from "../engine/world";
import { isThisEpisode } from "../season/clock";
import { command, contestantOf, contestantsOf, findContestant, type Contestant, type State } from "../state";
import { addBiasAward, entryOf, quirkReason, quirksOf, shownReason, showReasons, spellsOf } from "./bias";
import type { NewAward } from "./bias";
import { entriesOf } from "./entries";
import type { Quirk } from "./schema";
import { readerFor } from "./sentiment";

/** Something that a quirk rewards. `id` is the row that it happened in, and `order` when. */
interface Deed {
  actor: string;
  id: string;
  order: number;
  check?: string;
  amount?: number;
}

/** This episode's checks that the Audience has seen to their end. */
export const judgedChecks = (state: State, actor: Contestant): Check[] =>
  inOrder(actor.system.checks).filter(
    (check) => isThisEpisode(state, check) && !check.blind && !check.open && !check.struck,
  );

export const isWon = (check: Check): boolean => succeeded(resultOf(check).outcome);

const checksWhere = (state: State, test: (check: Check, actor: Contestant) => boolean): Deed[] =>
  contestantsOf(state).flatMap((actor) =>
    judgedChecks(state, actor)
      .filter((check) => test(check, actor))
      .map(({ id, order }) => ({ actor: actor.id, id, order, check: id })),
  );

/** Gives a test for whether a roller was the player lowest in Sentiment. A shared last place counts, unless all share it. */
function lowestTest(state: State) {
  // Whoever has played this episode stays in the count, or their leaving would rewrite who was lowest.
  const players = contestantsOf(state)
    .map((actor) => asSeenBy(state, STRANGER, actor))
    .map((actor) => ({ actor, entries: entriesOf(state, actor, "sentiment"), read: readerFor(state, actor) }))
    .filter(({ actor, entries }) => {
      const isPresent = actor.system.status === "playing" && !actor.system.away;
      const hasPlayed = entries.length + judgedChecks(state, actor).length > 0;
      return actor.type === "contestant" && !isToken(actor) && (isPresent || hasPlayed);
    });
  return (roller: Contestant, { order }: Check): boolean => {
    const at = players.findIndex(({ actor }) => actor.id === roller.id);
    const totals = players.map(({ entries, read }) =>
      read(sum(entries.map((row) => (row.order < order ? row.amount : 0)))),
    );
    return totals[at] === Math.min(...totals) && new Set(totals).size > 1;
  };
}

function thriftyWins(state: State): Deed[] {
  const paidFor = new Set(
    Object.values(state.actors).flatMap((payer) =>
      entriesOf(state, payer, "destiny").flatMap(({ spent, check }) => (spent && check) || []),
    ),
  );

  return challengesOf(state).flatMap((challenge) => {
    const { id, order, easings } = challenge;
    const winners = (isRequest(challenge) ? null : resultOfChallenge(challenge))?.winners ?? [];
    return winners.flatMap((actor) => {
      const checks = inOrder(findContestant(state, actor)?.system.checks ?? {}).filter(
        ({ purpose }) => challengeIdIn(purpose?.id ?? "") === id,
      );
      const [first] = checks;
      const spent = actor in easings || checks.some((check) => paidFor.has(check.id));
      return first && !first.struck && !spent ? { actor, id, order, check: first.id } : [];
    });
  });
}

function deedsFor(state: State, quirk: Quirk): Deed[] {
  switch (quirk.kind) {
    case "repriced":
      return contestantsOf(state).flatMap((actor) =>
        entriesOf(state, actor, "sentiment")
          .filter(({ id, corrected }) => id.endsWith(`-${quirk.award}`) && !corrected)
          .map(({ id, order, check, amount }) => ({
            actor: actor.id,
            id,
            order,
            check,
            amount: quirk.amount - amount,
          })),
      );
    case "hardAttempt":
      return checksWhere(state, ({ difficulty }) => (difficulty ?? 0) >= quirk.difficulty);
    case "lowestSucceeds": {
      const wasLowest = lowestTest(state);
      return checksWhere(state, (check, actor) => isWon(check) && wasLowest(actor, check));
    }
    case "supportSucceeds":
      return checksWhere(state, (check) => check.purpose?.kind === "support" && isWon(check));
    case "winWithoutDestiny":
      return thriftyWins(state);
    case "called":
    case "causedConflict":
    case "rightGuess":
      return [];
  }
}

/** Each Bias of this episode, with a test for what happened while it held. */
export const reignsOf = (state: State) =>
  spellsOf(state).map((spell, at, all) => ({
    spell,
    heldAt: ({ order }: { order: number }) => spell.order < order && order < (all[at + 1]?.order ?? Infinity),
  }));

/** How the stored awards differ from those that the episode so far has earned. */
function difference(state: State) {
  const earned = reignsOf(state).flatMap(({ spell, heldAt }) =>
    quirksOf(state, spell).flatMap((quirk, at) =>
      deedsFor(state, quirk)
        .filter((deed) => heldAt(deed) && deed.amount !== 0)
        .map(({ actor, id, check, amount = quirk.amount }): NewAward & { actor: string } => {
          const cause = [spell.id, at, actor, id, amount].join(":");
          return { actor, spell: spell.id, amount, reason: quirkReason(spell, quirk), cause, check, automatic: true };
        }),
    ),
  );
  const stored = Object.values(secretsOf(state).biasAwards).filter((award) => isThisEpisode(state, award));
  const [wanted, held] = [earned, stored].map((awards) => new Set(awards.map(({ cause }) => cause)));
  return {
    missing: earned.filter(({ cause }) => !held?.has(cause)),
    stale: stored.filter(({ automatic, cause }) => automatic && !wanted?.has(cause)),
    // A reveal that is undone takes back the reasons that were shown after it, too.
    misread: stored.filter((award) => {
      const entry = entryOf(state, award);
      return entry && JSON.stringify(entry.reason) !== JSON.stringify(shownReason(state, award));
    }),
  };
}

/** Brings the quirks' awards in line with the episode. It falls due by itself, but not once the episode has ended. */
export function settleQuirks(state: State, turn: Turn): void {
  const { missing, stale } = difference(plain(state));
  for (const { id, actor } of stale) {
    remove(findContestant(state, actor)?.system.entries ?? {}, id);
    remove(secretsOf(state).biasAwards, id);
  }
  for (const { actor, ...award } of missing) addBiasAward(state, contestantOf(state, actor), turn, award);
}

export const applyQuirks = command({
  by: "table",
  input: {},
  run(state, _, turn) {
    settleQuirks(state, turn);
    showReasons(state);
    turn.log(text("EA.Log.Quirks"), { sealed: true });
  },
});

export function quirksDue(state: State): Command[] {
  const causes = state.secrets
    ? Object.values(difference(state)).flatMap((rows) => rows.map(({ cause }) => cause))
    : [];
  // The executor tries a command once a round. Naming the causes makes one for later causes a different command.
  const due = { type: "applyQuirks", causes };
  return causes.length ? [due] : [];
}
