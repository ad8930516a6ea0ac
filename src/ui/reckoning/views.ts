import { percent, t } from "../../foundry/text";
import { attributeName } from "../../rules/attributes";
import { poolSize } from "../../rules/check/modifiers";
import { oddsFor } from "../../rules/check/result";
import { MAX_TIER } from "../../rules/effects/passives";
import { inOrder } from "../../rules/engine/schema";
import { refusalOf } from "../../rules/engine/text";
import { owns } from "../../rules/engine/world";
import { reckoningSetup } from "../../rules/reckoning/check";
import { assertFaceable, currentReckoning, isEarly, readyIn, RECKONING_TIER } from "../../rules/reckoning/readiness";
import type { Reckoning } from "../../rules/reckoning/schema";
import type { Conflict, Contestant, State } from "../../rules/state";
import { say } from "../../table/words";
import { offer } from "../shared/buttons";
import type { Context } from "../shared/context";

export const MENDING_PARTIAL = "systems/elimination-arc/templates/reckoning/mending.hbs";

export function termsOf(state: State, actor: Contestant, conflict: Conflict, reckoning?: Reckoning): string {
  const setup = reckoningSetup(state, actor, conflict, reckoning?.id);
  return t("EA.Reckoning.Terms", {
    attribute: say(attributeName(setup.attribute)),
    difficulty: setup.difficulty ?? 0,
    rolled: percent(oddsFor(setup, 0).success),
    converted: percent(oddsFor(setup, poolSize(setup)).success),
  });
}

/** What opens the roll dialog on an approved Reckoning, for whoever may roll it. */
export function presetOf({ user }: Context, actor: Contestant, { id, status, attribute, difficulty }: Reckoning) {
  const preset = { actor: actor.id, attribute, difficulty, label: t("EA.Reckoning.Name") };
  const purpose = { kind: "reckoning", id };
  return status === "approved" && owns(user, actor) && JSON.stringify({ ...preset, purpose });
}

function reckoningView(context: Context, actor: Contestant, conflict: Conflict) {
  const { table, state, user } = context;
  const current = currentReckoning(state, actor);
  const own = current?.item === conflict.id && current.status !== "won" ? current : undefined;
  const closed = refusalOf(() => assertFaceable(state, actor, conflict));
  const early = isEarly(state, conflict);
  const ready = early ? t("EA.Reckoning.ReadyIn", { episode: readyIn(conflict) }) : t("EA.Reckoning.Ready");
  const label = t(`EA.Reckoning.${user.isHost ? "Begin" : "Request"}${early ? "Early" : ""}`);
  return {
    title: t("EA.Reckoning.Name"),
    status: own && !own.check ? t(`EA.Reckoning.Status.${own.status}`) : closed ? say(closed) : ready,
    terms: conflict.system.tier2.resolve && termsOf(state, actor, conflict, own?.check ? undefined : own),
    roll: own && presetOf(context, actor, own),
    button: offer(table, { type: "askReckoning", actor: actor.id, item: conflict.id }, label, {
      icon: "fa-hand-fist",
      ...(!early && { tone: "primary" }),
    }),
  };
}

function endingView({ table, user }: Context, actor: Contestant, { id, system }: Conflict) {
  if (system.permanent) return { status: t("EA.Ending.Permanent") };
  const label = t(user.isHost ? "EA.Ending.End" : "EA.Ending.Request");
  return {
    title: t("EA.Conflict.Ending"),
    status: system.ending || t("EA.Ending.Unwritten"),
    terms: system.tier3.resolve && `${t("EA.Conflict.Resolve")} ${String(system.tier3.resolve)}`,
    challenge: offer(table, { type: "challengeConflict", actor: actor.id, item: id }, t("EA.Challenge.StartMend"), {
      icon: "fa-people-group",
    }),
    button: offer(table, { type: "confirmEnding", actor: actor.id, item: id }, label, { icon: "fa-flag-checkered" }),
  };
}

/** How a Conflict on the sheet can be mended. */
export function mendingView(context: Context, actor: Contestant, conflict: Conflict) {
  const { tier } = conflict.system;
  if (tier === MAX_TIER) return endingView(context, actor, conflict);
  return tier === RECKONING_TIER ? reckoningView(context, actor, conflict) : null;
}

export const mendedView = (actor: Contestant) =>
  inOrder(actor.system.mended)
    .sort((a, b) => b.period - a.period)
    .map(({ name, tier, period }) => ({ name, when: t("EA.Reckoning.HistoryRow", { tier, episode: period }) }));
