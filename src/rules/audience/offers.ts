/**
 * What the Audience puts to the Host. Unlike a question, an offer is stored nowhere: it is worked out in the Host's
 * browser, since even a sealed write right after a roll would tell the players that this roll mattered.
 */
import { original } from "immer";
import * as v from "valibot";
import { challengeResults, challengesOf } from "../challenges/results";
import { challengeIdIn } from "../challenges/rolls";
import { resultOf } from "../check/result";
import type { Check } from "../check/schema";
import { findConflict } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { valueAt } from "../engine/changes";
import type { Turn } from "../engine/command";
import type { Choice } from "../engine/questions";
import { recordsOf } from "../engine/records";
import { find, inOrder } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { secretsOf } from "../engine/world";
import { castOf, findTeam, isRivalTeam, lineUp } from "../season/cast";
import { episodeOf, isThisEpisode } from "../season/clock";
import { command, contestantOf, contestantsOf, findContestant, type Contestant, type State } from "../state";
import { gained, proclaim } from "./awards";
import { addBiasAward, biasOf, chooseBias, giveBiasAwards, NO_REASON, quirkReason, quirksOf, spellsOf } from "./bias";
import { contestantsNamed } from "./chosen";
import { addEntry } from "./entries";
import { biasLines, tipOff } from "./guess";
import { isWon, judgedChecks, reignsOf } from "./quirks";
import type { Quirk, Spell } from "./schema";
import { drawChoice, drawTwistFor } from "./twists";

export interface Offer {
  id: string;
  text: Words;
  /** Any offer can also be passed over, with `PASS`. */
  choices: Choice[];
  /** Taking it writes a sealed line of its own in the log, which says more than the answer does. */
  logs?: true;
  take(state: State, choice: string, turn: Turn): void;
}

export const PASS = "pass";

function biasOffers(state: State): Offer[] {
  if (spellsOf(state).length) return [];
  return [
    {
      id: `bias-${episodeOf(state)}`,
      text: text("EA.Offer.Bias"),
      choices: [{ id: "roll", label: text("EA.Bias.Roll") }],
      logs: true,
      take: (draft, _, turn) => chooseBias(draft, turn),
    },
  ];
}

const spotlightOffers = (state: State): Offer[] =>
  inOrder(state.board.system.spotlights).flatMap((row) => {
    const actor = findContestant(state, row.actor);
    if (actor?.system.status !== "playing" || !isThisEpisode(state, row)) return [];
    return {
      id: row.id,
      text: text("EA.Offer.Spotlight", { name: actor.name }),
      choices: [drawChoice("kind"), drawChoice("harmful")],
      take: (draft, choice, turn) => drawTwistFor(draft, contestantOf(draft, row.actor), choice, turn),
    };
  });

const awardFor = (spell: Spell, quirk: Quirk) => ({
  spell: spell.id,
  amount: quirk.amount,
  reason: quirkReason(spell, quirk),
  cause: quirk.kind,
});

function guessOffers(state: State): Offer[] {
  const spell = spellsOf(state).at(-1);
  if (!spell) return [];
  const likes = biasOf(state, spell)?.system.likes ?? "";
  const offerFor = ({ id: actor, name }: Contestant, { id: check, audience }: Check): Offer => ({
    id: `guess-${check}`,
    text: text("EA.Offer.Guess", { name }),
    choices: ["right", "hint", "wrong"].map((choice) => ({ id: choice, label: text(`EA.Bias.Guess.${choice}`) })),
    take(draft, choice, turn) {
      const guesser = contestantOf(draft, actor);
      const hint = choice === "hint" ? text("EA.Bias.Likes", { likes }) : text("EA.Bias.NotThat");
      const isPrivate = audience.whisper.length > 0;
      tipOff(
        draft,
        guesser,
        turn,
        choice === "right" ? biasLines(draft, spell) : [hint],
        isPrivate ? audience : turn.everyone,
      );
      const rewarded = Object.values(secretsOf(draft).biasAwards).some(
        (award) => award.actor === actor && award.spell === spell.id && award.cause === "rightGuess",
      );
      for (const quirk of quirksOf(draft, spell))
        if (quirk.kind === "rightGuess" && choice === "right" && !rewarded) {
          if (isPrivate) addBiasAward(draft, guesser, turn, { ...awardFor(spell, quirk), check });
          else giveBiasAwards(draft, [guesser], turn, awardFor(spell, quirk));
        }
    },
  });
  return contestantsOf(state).flatMap((actor) =>
    judgedChecks(state, actor)
      .filter((check) => check.purpose?.kind === "guess" && isWon(check))
      .map((check) => offerFor(actor, check)),
  );
}

/** The Conflicts that reached Tier 2 or 3 this episode, and are still that bad. The log knows, whatever caused it. */
const deepenings = (state: State) =>
  recordsOf(state)
    .filter((record) => isThisEpisode(state, record) && record.origin !== "undo")
    .flatMap(({ changes, order }) =>
      changes.flatMap(({ path: [, actor = "", collection, item = "", ...rest], before, after }) => {
        if (collection !== "items" || !["", "system.tier"].includes(rest.join("."))) return [];
        const tierIn = (value: unknown) => Number((rest.length ? value : valueAt(value, ["system", "tier"])) ?? 0);
        const [victim, tier] = [findContestant(state, actor), tierIn(after)];
        const conflict = victim && findConflict(victim, item);
        const counts = conflict && tier > Math.max(1, tierIn(before)) && conflict.system.tier >= tier;
        return counts ? [{ id: `${item}-${tier}`, order, victim, conflict: nameOf(conflict, tier) }] : [];
      }),
    );

const blameOffers = (state: State): Offer[] =>
  reignsOf(state).flatMap(({ spell, heldAt }) =>
    quirksOf(state, spell).flatMap((quirk, at) =>
      (quirk.kind === "causedConflict" ? deepenings(state).filter(heldAt) : []).map(
        ({ id, victim, conflict }): Offer => ({
          id: `blame${at}-${id}`,
          text: text("EA.Offer.Blame", { name: victim.name, conflict, signed: quirk.amount }),
          choices: castOf(state).flatMap((each) => (each.id === victim.id ? [] : { id: each.id, label: each.name })),
          take: (draft, choice, turn) =>
            giveBiasAwards(draft, [contestantOf(draft, choice)], turn, awardFor(spell, quirk)),
        }),
      ),
    ),
  );

/** A rival's latest check since the Audience made up its mind, if it went as the Audience hoped. */
function cheered(state: State, rival: Contestant): string | undefined {
  const { feeling = "neutral", order = 0 } = find(secretsOf(state).feelings, rival.id) ?? {};
  if (feeling === "neutral") return undefined;
  const hoped = judgedChecks(state, rival).findLast((check) => {
    const challenge = challengesOf(state).find(({ id }) => id === challengeIdIn(check.purpose?.id ?? ""));
    if (check.order < order) return false;
    if (!challenge) return !!resultOf(check).outcome && isWon(check) === (feeling === "loved");
    const result = challengeResults(state).find(({ id }) => id === challenge.id);
    return result?.[feeling === "loved" ? "winners" : "losers"].includes(rival.id);
  });
  return hoped?.id;
}

function feelingOffers(state: State): Offer[] {
  return Object.entries(secretsOf(state).feelings).flatMap(([id, { feeling }]) => {
    const rival = findContestant(state, id);
    const check = rival && cheered(state, rival);
    if (!check) return [];
    const amount = feeling === "loved" ? -1 : 1;
    const sides = lineUp(state).flatMap(({ team, members }) => {
      // Without teams the players are one side, and the rivals are not on it.
      const actors = members.filter((each) => each.id !== id && (team ?? each.type === "contestant"));
      return actors.length && !isRivalTeam(state, team?.id ?? "") ? { id: team?.id ?? "players", actors } : [];
    });
    return {
      id: `feeling-${check}`,
      text: text(`EA.Offer.${feeling}`, { name: rival.name }),
      choices: sides.map((side) => ({
        id: side.id,
        label: text("EA.Offer.Side", {
          signed: amount,
          side: findTeam(state, side.id)?.name ?? text("EA.Offer.Players"),
        }),
      })),
      take(draft, choice, turn) {
        const actors = contestantsNamed(
          draft,
          sides.find((side) => side.id === choice)?.actors.map((each) => each.id) ?? [],
        );
        for (const actor of actors) addEntry(draft, actor, turn, { of: "sentiment", amount, reason: NO_REASON });
        proclaim(
          draft,
          turn,
          NO_REASON,
          actors.map((actor) => gained(actor, amount)),
        );
      },
    };
  });
}

/** The offers that are open. They lapse with their episode. */
export function offersOf(state: State): Offer[] {
  const { answeredOffers } = secretsOf(state);
  const all = [biasOffers, spotlightOffers, guessOffers, blameOffers, feelingOffers].flatMap((list) => list(state));
  return [...new Map(all.map((offer) => [offer.id, offer])).values()].filter(({ id }) => !find(answeredOffers, id));
}

export const answerOffer = command({
  by: "host",
  secret: true,
  input: { offer: v.string(), choice: v.string() },
  run(state, { choice, ...input }, turn) {
    const offer =
      offersOf(original(state) ?? state).find(({ id }) => id === input.offer) ?? refuse("EA.Refusal.Question.Gone");
    const { label } =
      [...offer.choices, { id: PASS, label: text("EA.Offer.Pass") }].find(({ id }) => id === choice) ??
      refuse("EA.Refusal.Question.NoSuchChoice");
    secretsOf(state).answeredOffers[offer.id] = episodeOf(state);
    if (choice !== PASS) offer.take(state, choice, turn);
    turn.reveals();
    if (choice === PASS || !offer.logs)
      turn.log(text("EA.Log.Answer", { question: offer.text, answer: label }), { sealed: true });
  },
});
