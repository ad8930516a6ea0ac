/** The Features tab of a contestant's sheet, and what waits for that contestant. */
import { enrich, t } from "../../foundry/text";
import { archetypesOf, featuresOf } from "../../rules/archetypes/held";
import { nameOf } from "../../rules/conflicts/name";
import { isAfterRoll, type Usage } from "../../rules/effects/abilities";
import { activeOfKind, dulledConflictOf } from "../../rules/effects/active";
import type { Ability } from "../../rules/effects/schema";
import { owns } from "../../rules/engine/world";
import type { Archetype, Contestant, Feature } from "../../rules/state";
import { shownOn, type SheetContext } from "../contestant/context";
import { effectText } from "../effects/text";
import { inboxView } from "../inbox/view";
import type { Context } from "../shared/context";
import { formView, usesText } from "./form";
import { trayView } from "./tray";

const VERBS = { nobody: "Use", consent: "Offer", claim: "Claim", yesOrNo: "Put", reply: "Put" } as const;

export const isForChecks = (ability: Ability) => isAfterRoll(ability) || ability.timing === "beforeRoll";

/** The abilities that one of a contestant's items gives them now. */
export const usagesOf = ({ state, user }: Context, actor: Contestant, item: string): Usage[] =>
  activeOfKind(state, actor, "ability")
    .filter(({ from }) => from === item)
    .map((ability) => ({ state, actor, ability, viewer: user }));

function abilityView(context: SheetContext, usage: Usage) {
  const { effect } = usage.ability;
  const isMine =
    effect.usedBy === "anyone" || (effect.usedBy === "host" ? context.user.isHost : owns(context.user, usage.actor));
  const uses = usesText(usage);
  if (isForChecks(effect)) return { uses, where: t(isAfterRoll(effect) ? "EA.Feature.OnCard" : "EA.Feature.InDialog") };
  return { uses, form: isMine && formView(context, usage, effect.label || t(`EA.Feature.${VERBS[effect.asks]}`)) };
}

async function featureView(context: SheetContext, actor: Contestant, { id, name, img, system }: Feature | Archetype) {
  const dulled = system.effects.some(({ kind }) => kind === "dulledConflict") && dulledConflictOf(actor);
  return {
    id,
    name,
    img,
    house: system.house,
    description: await enrich(system.description),
    summary: system.effects.map((effect) => effectText(effect)),
    status: dulled && t("EA.Feature.Dulled", { conflict: nameOf(dulled) }),
    abilities: usagesOf(context, actor, id).map((usage) => abilityView(context, usage)),
    post: t("EA.Sheet.Post", { name }),
  };
}

export async function featuresView(context: SheetContext) {
  const actor = shownOn(context);
  const items = [...archetypesOf(actor).filter(({ system }) => system.effects.length), ...featuresOf(actor)];
  // What is used from here comes first.
  const isUsedHere = ({ system }: Feature | Archetype) =>
    Number(system.effects.some((effect) => effect.kind === "ability" && !isForChecks(effect)));
  items.sort((a, b) => isUsedHere(b) - isUsedHere(a));
  return {
    tray: trayView(context, actor),
    features: await Promise.all(items.map((item) => featureView(context, actor, item))),
  };
}

/** What this contestant has to answer, and what they are waiting to hear. */
export function sheetInboxView(context: SheetContext) {
  const actor = shownOn(context);
  const isTheirs = owns(context.user, actor);
  return inboxView(context, ({ prompt, holder }) => isTheirs && [prompt.to, holder.id].includes(actor.id));
}
