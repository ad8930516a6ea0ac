import { enrich, listed, percent, t } from "../../foundry/text";
import { CONVERSIONS } from "../../rules/challenges/bulk";
import { runningSchema, type Challenge } from "../../rules/challenges/schema";
import { seatOf, standingsOf, type Standing } from "../../rules/challenges/standing";
import { hasDifficulty, isPooled, neededBy, sidesOf, totalIn, verdictOf } from "../../rules/challenges/verdict";
import type { Side, Verdict } from "../../rules/challenges/verdict";
import { find, sum } from "../../rules/engine/schema";
import { knownSecrets } from "../../rules/engine/world";
import type { State } from "../../rules/state";
import { say } from "../../table/words";
import type { Card } from "../cards/card";
import { hostView } from "./host";
import { challengeActions, isKeptFrom, SEAT_PARTIAL, seatView, type ChallengeContext, type Local } from "./seat";

export const CHALLENGE_TEMPLATE = "systems/elimination-arc/templates/challenges/card.hbs";
export const CHALLENGE_PARTIALS = [SEAT_PARTIAL, "systems/elimination-arc/templates/challenges/host.hbs"];

const nameOfSide = ({ name }: Side) => name || t("EA.Team.None");

/** A side as it was filed, which needs no Actor. */
function filed({ state, user }: ChallengeContext, challenge: Challenge, side: Side, verdict: Verdict): Standing {
  return {
    side,
    seats: side.entrants.map((entrant) => seatOf(state, user, challenge, entrant)),
    total: totalIn(challenge, side, Math.max(...side.entrants.map(({ round }) => round))),
    sealed: 0,
    target: hasDifficulty(challenge) ? neededBy(challenge, side, verdict) : null,
    odds: null,
  };
}

function tallyView(challenge: Challenge, { side, total, target, sealed, odds }: Standing) {
  const eased = Object.values(challenge.easings).flatMap(({ actor, source }) => {
    const user = side.entrants.find(({ id }) => id === actor);
    return user ? t("EA.Challenge.Eased", { source: say(source), name: user.name }) : [];
  });
  return {
    name: challenge.format === "race" ? nameOfSide(side) : t("EA.Challenge.Successes"),
    total: target === null ? String(total) : t("EA.Challenge.Total", { count: total, target }),
    bar: target !== null && { share: Math.min(100, Math.round((100 * total) / target)) },
    notes: [...(sealed ? [t("EA.Challenge.Sealed", { count: sealed })] : []), ...eased].join(" · "),
    oddsTitle: t(sidesOf(challenge).length > 2 ? "EA.Challenge.OddsSafe" : "EA.Challenge.Odds"),
    // With nothing left to convert, one figure says it all.
    odds:
      new Set(odds).size > 1 &&
      Object.keys(CONVERSIONS).map((temper, at) => ({
        label: t(`EA.Challenge.OddsWith.${temper}`),
        chance: percent(odds?.[at] ?? 0),
      })),
    chance: new Set(odds).size === 1 && percent(odds?.[0] ?? 0),
  };
}

/** Why the teams' odds do not add up to 100%. */
function oddsNote({ format }: Challenge, standings: Standing[]): string | false {
  const asRolled = standings.flatMap(({ odds }) => odds?.[0] ?? []);
  const isOpen = standings.some(({ odds }) => odds?.some((chance) => chance > 0 && chance < 1) ?? false);
  const mayConvert = standings.some(({ odds }) => new Set(odds).size > 1);
  if (format !== "race" || !(isOpen || mayConvert)) return false;
  if (asRolled.length !== 2) return t("EA.Challenge.OddsNote");
  const tie = Math.round((1 - sum(asRolled)) * 1e9) / 1e9;
  return `${t("EA.Challenge.OddsNote")} ${t("EA.Challenge.OddsTie", { chance: percent(Math.max(0, tie)) })}`;
}

function verdictView(context: ChallengeContext, challenge: Challenge, { ranked, won, lost, tied }: Verdict) {
  const names = (sides: Side[]) => ({ names: listed(sides.map(nameOfSide)) });
  if (challenge.open) return null;
  if (!ranked.length) return { outcome: "open", label: t("EA.Challenge.Verdict.off") };
  if (tied.length) return { outcome: "open", label: t("EA.Challenge.Verdict.tied", names(tied)) };
  if (challenge.format === "group")
    return {
      outcome: won.length ? "success" : "failure",
      label: t(`EA.Challenge.Verdict.${won.length ? "won" : "lost"}`),
    };
  if (challenge.format === "solo") {
    const seen = (sides: Side[]) =>
      sides.filter(({ entrants: [one] }) => one && !isKeptFrom(context, challenge, one)).length;
    const label = t("EA.Challenge.Verdict.solo", { count: seen(won), all: seen(ranked) });
    return seen(ranked) > 1 ? { outcome: seen(won) ? "success" : "failure", label } : null;
  }
  return {
    outcome: "success",
    label: t("EA.Challenge.Verdict.winner", names(won)),
    tally: challenge.format === "race" && lost.length > 0 && t("EA.Challenge.Verdict.loser", names(lost)),
  };
}

function termsOf({ attributes, circumstances, stakes, blind, hurts, round, format }: Challenge): string[] {
  return [
    round > 1 && t("EA.Challenge.Round", { count: round - 1 }),
    stakes !== "none" && t(`EA.Challenge.Stakes.${stakes}`),
    ...attributes.map((attribute) => t(`EA.Attribute.${attribute}`)),
    ...circumstances,
    blind && t("EA.Challenge.Blind"),
    hurts && isPooled({ format }) && t("EA.Challenge.Hurts"),
  ].filter((term) => term !== false);
}

export const describe = (state: State, template: string) =>
  enrich(find(state.library.challenge, template)?.system.description ?? "");

/** Data for a challenge's card, in the chat or in the control room. */
export async function challengeView(context: ChallengeContext, challenge: Challenge, live = true) {
  const { state, user } = context;
  const verdict = verdictOf(challenge);
  const standings =
    challenge.open && live
      ? standingsOf(state, user, challenge)
      : sidesOf(challenge).map((side) => filed(context, challenge, side, verdict));
  const pooled = isPooled(challenge);
  const sides = standings.map((standing) => ({
    tally: pooled && tallyView(challenge, standing),
    seats: standing.seats.map((seat) => ({
      ...seatView(context, challenge, seat, live),
      chance:
        !pooled &&
        standing.odds &&
        seat.actor &&
        !seat.check &&
        t(`EA.Challenge.Chance.${seat.actor.type}`, { chance: percent(standing.odds[0] ?? 0) }),
    })),
  }));
  const sizes = standings.map(
    ({ seats }) => seats.filter(({ stage }) => !["excused", "gone", "away"].includes(stage)).length,
  );
  const format = t(`EA.Challenge.Format.${challenge.format}`);
  const title = say(challenge.name);
  const failed = verdict.lost.some(({ entrants }) => entrants.some((each) => !isKeptFrom(context, challenge, each)));
  return {
    title,
    img: challenge.img,
    description: challenge.open && (await describe(state, challenge.template)),
    subtitle: title === format ? t(`EA.Challenge.FormatHint.${challenge.format}`) : format,
    difficulty:
      hasDifficulty(challenge) && (challenge.difficulty ?? knownSecrets(state).difficulties?.[challenge.id] ?? "?"),
    secret: challenge.secretDifficulty,
    terms: termsOf(challenge),
    sides: pooled ? sides : [{ seats: sides.flatMap(({ seats }) => seats) }],
    oddsNote: oddsNote(challenge, standings),
    uneven: challenge.open && challenge.format === "race" && new Set(sizes).size > 1,
    verdict: verdictView(context, challenge, verdict),
    fallout: !challenge.open && failed && challenge.fallout,
    host: live && user.isHost && hostView(context, challenge, verdict),
  };
}

export const challengeCard: Card<Challenge, Local> = {
  schema: runningSchema,
  template: CHALLENGE_TEMPLATE,
  partials: CHALLENGE_PARTIALS,
  view: (context) => challengeView(context, context.row, !!context.holder),
  actions: challengeActions,
};
