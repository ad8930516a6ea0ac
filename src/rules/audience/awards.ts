/** The Host's side of the Sentiment table. */
import * as v from "valibot";
import { breaches } from "../breaches";
import { purseOf } from "../contestants/destiny";
import { activeOfKind } from "../effects/active";
import { countUse, usesLeft } from "../effects/limits";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { find, id, typedNumber } from "../engine/schema";
import { refuse, text, type Text, type Words } from "../engine/text";
import { isThisEpisode } from "../season/clock";
import { command, contestantOf, type Contestant, type State } from "../state";
import { actorsInput, contestantsNamed } from "./chosen";
import { addEntry } from "./entries";
import { AWARD_NAMES, AWARDS, type AwardName } from "./table";

export const gained = ({ name }: Contestant, amount: number): Text =>
  text("EA.Done.sentiment", { name, signed: amount });

/** An award as it falls to this contestant: a feature may put another price on it, so many times an episode. */
export function priceFor(state: State, actor: Contestant, award: AwardName) {
  const reason = text(`EA.Award.${award}`);
  const [turned] = activeOfKind(state, actor, "turnedAward").flatMap(({ effect, key, index, source }) => {
    const use = { what: `${key}:${index}`, name: source, limit: { per: "episode", times: effect.times } as const };
    const isLeft = effect.award === award && usesLeft(state, actor, use.what, use.limit);
    return isLeft ? [{ amount: effect.amount, reason: text("EA.Award.Turned", { reason, source }), use }] : [];
  });
  return turned ?? { amount: AWARDS[award], reason, use: null };
}

/** Puts a round of awards on one card, and in the log. */
export function proclaim(state: State, turn: Turn, title: Words, lines: Words[]): void {
  announce(state.board, turn, { title, lines, img: "systems/elimination-arc/assets/icons/hearts-pink.svg" });
  turn.log(text("EA.Log.Award", { title, lines }));
}

export const award = command({
  by: "host",
  input: { actors: actorsInput, award: v.picklist(AWARD_NAMES) },
  run(state, input, turn) {
    const lines = contestantsNamed(state, input.actors).map((actor) => {
      const { amount, reason, use } = priceFor(state, actor, input.award);
      if (use) countUse(state, actor, turn, use);
      // As on a check's awards, what follows the dash says which row of the table it is.
      addEntry(state, actor, turn, { id: `${turn.newId()}-${input.award}`, of: "sentiment", amount, reason });
      return use ? text("EA.Award.Turned", { reason: gained(actor, amount), source: use.name }) : gained(actor, amount);
    });
    proclaim(state, turn, text(`EA.Award.${input.award}`), lines);
  },
});

/** Gives one of this episode's entries another amount. At 0 it stays in the ledger, and counts for nothing. */
export const correctEntry = command({
  by: "host",
  input: { actor: id, entry: v.string(), amount: typedNumber("EA.Amount", -99, 99) },
  run(state, { amount, ...input }, turn) {
    const actor = contestantOf(state, input.actor);
    const entry = find(actor.system.entries, input.entry) ?? find(purseOf(state, actor).system.entries, input.entry);
    if (!entry || !isThisEpisode(state, entry)) refuse("EA.Refusal.EntryGone");
    if (entry.amount === amount) refuse("EA.Refusal.NoChange");
    const known = breaches(state);
    Object.assign(entry, { amount, corrected: true });
    if (breaches(state).some((each) => !known.includes(each))) refuse("EA.Refusal.EntrySpent", { name: actor.name });
    const audience = find(actor.system.checks, entry.check ?? "")?.audience;
    turn.log(text("EA.Log.CorrectEntry", { name: actor.name, reason: entry.reason, signed: amount }), { audience });
  },
});

export const setAway = command({
  by: "host",
  input: { actor: id, away: v.boolean() },
  run(state, { away, ...input }, turn) {
    const { system, name } = contestantOf(state, input.actor);
    if (system.away === away) refuse("EA.Refusal.NoChange");
    system.away = away;
    turn.log(text(away ? "EA.Log.Away" : "EA.Log.Back", { name }));
  },
});
