/** Pieces that the dialogs and the card of a check share. */
import { percent, signed, t } from "../../foundry/text";
import { counts, type Setup } from "../../rules/check/modifiers";
import type { Odds } from "../../rules/check/odds";
import { gradeOf } from "../../rules/check/read";
import type { Result } from "../../rules/check/result";
import type { Die, Modifier } from "../../rules/check/schema";
import { say } from "../../table/words";

/** Data for the `ea-die` partial. */
export function dieView({ face, was = [], step }: Die) {
  const grade = step ? "converted" : gradeOf(face);
  const name = t(`EA.Die.${grade}`, { face });
  const before = was.join(" → ");
  return { face, grade, before, label: before ? t("EA.Die.Changed", { name, before }) : name };
}

export const modifierText = ({ kind, amount }: Pick<Modifier, "kind" | "amount">): string =>
  t(`EA.Modifier.${kind}`, { signed: signed(amount), count: Math.abs(amount) });

const COUNTED: Modifier["kind"][] = ["dice", "fatigue", "successes", "forcedRerolls"];
const BOONS: Modifier["kind"][] = ["allSuccesses", "successIsCritical", "noCriticalFailure", "doubleSentiment"];

/** Data for the `ea-modifiers` partial: those in force, each with its source. */
export const modifiersView = (setup: Setup) =>
  setup.modifiers
    .filter((modifier) => counts(setup, modifier) && (modifier.amount || !COUNTED.includes(modifier.kind)))
    .map((modifier) => ({
      source: say(modifier.source),
      text: modifierText(modifier),
      helps: BOONS.includes(modifier.kind) || (modifier.amount > 0 && modifier.kind !== "forcedRerolls"),
    }));

/** Data for the `ea-outcome` partial. */
export const outcomeView = ({ successes, outcome }: Result, difficulty: number | null) => ({
  outcome: outcome ?? "open",
  label: t(`EA.Outcome.${outcome ?? "open"}`),
  tally: t(difficulty === null ? "EA.Check.Successes" : "EA.Check.Tally", {
    count: successes,
    difficulty: difficulty ?? 0,
  }),
});

/** A row of the `ea-odds` partial. */
export const oddsRow = (label: string, odds: Odds) => ({
  label,
  share: Math.round(odds.success * 100),
  success: percent(odds.success),
  criticalSuccess: percent(odds.criticalSuccess),
  criticalFailure: percent(odds.criticalFailure),
});
