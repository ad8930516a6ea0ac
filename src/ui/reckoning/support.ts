/** The Support panel, on a Reckoning's card and on that of a check which fails without it. */
import { t } from "../../foundry/text";
import { attributeName, ATTRIBUTES } from "../../rules/attributes";
import { owns } from "../../rules/engine/world";
import { SUPPORT_COST, SUPPORT_DIFFICULTY, supportOf, supportsFor } from "../../rules/reckoning/support";
import { castOf } from "../../rules/season/cast";
import type { Contestant } from "../../rules/state";
import { say } from "../../table/words";
import type { Preset } from "../check/roll-dialog";
import type { Action, Context } from "../shared/context";

export const SUPPORT_PARTIAL = "systems/elimination-arc/templates/reckoning/support.hbs";

export interface SupportLocal {
  helper?: string;
}

function offerView({ table, state, user, local }: Context<SupportLocal>, actor: Contestant, target: string) {
  const done = [actor.id, ...supportsFor(state, actor, target).map(({ helper }) => helper.id)];
  const helpers = castOf(state).filter((each) => owns(user, each) && !done.includes(each.id));
  const helper = helpers.find(({ id }) => id === local.helper) ?? helpers[0];
  if (!helper) return null;
  const preset = {
    actor: helper.id,
    difficulty: SUPPORT_DIFFICULTY,
    label: t("EA.Support.Offer"),
    purpose: supportOf(actor, target),
  };
  const refusal = table.refusal({ type: "rollCheck", ...preset, attribute: "social" });
  return {
    helpers:
      (user.isHost || helpers.length > 1) && helpers.map(({ id, name }) => ({ id, name, selected: id === helper.id })),
    terms: t("EA.Support.Terms", { count: SUPPORT_COST, difficulty: SUPPORT_DIFFICULTY }),
    reason: refusal && say(refusal),
    attributes: ATTRIBUTES.map((attribute) => {
      const name = say(attributeName(attribute));
      return {
        name,
        label: t("EA.Support.With", { attribute: name }),
        preset: JSON.stringify({ ...preset, attribute }),
      };
    }),
  };
}

export const supportView = (context: Context<SupportLocal>, actor: Contestant, target: string, isOpen: boolean) => ({
  uid: context.uid,
  given: supportsFor(context.state, actor, target).map(({ helper, check, helps }) => ({
    name: helper.name,
    helps,
    text: t(helps ? "EA.Support.Helps" : check.open ? "EA.Support.Pending" : "EA.Support.Failed"),
  })),
  offer: isOpen && offerView(context, actor, target),
});

/** Opens the roll dialog on a button's `data-preset`, or with Shift rolls at once. */
export const rollPreset: Action<unknown> = async (_, { dataset: { preset = "" } }, event) =>
  (await import("../check/roll-dialog")).startCheck(JSON.parse(preset) as Preset, event.shiftKey);
