import { t } from "../../foundry/text";
import { conflictsOf } from "../../rules/conflicts/held";
import { nameOf } from "../../rules/conflicts/name";
import { pickOf } from "../../rules/conflicts/steps";
import { dulledConflictOf, isDicePenalty } from "../../rules/effects/active";
import { activeMarks } from "../../rules/effects/marks";
import { owns } from "../../rules/engine/world";
import type { Conflict, Contestant } from "../../rules/state";
import { say } from "../../table/words";
import { effectText } from "../effects/text";
import { effectsAt, trackView } from "../conflict/views";
import { draftOf, formView } from "../features/form";
import { usagesOf } from "../features/tab";
import { mendedView, mendingView } from "../reckoning/views";
import { offer } from "../shared/buttons";
import { shownOn, type SheetContext } from "./context";

function conflictView(context: SheetContext, actor: Contestant, conflict: Conflict) {
  const { table, user } = context;
  const { tier, slot, house } = conflict.system;
  const ids = { actor: actor.id, item: conflict.id };
  const name = nameOf(conflict);
  const mayAct = owns(user, actor);
  const penaltyTier = dulledConflictOf(actor)?.id === conflict.id ? 1 : tier;
  const now = [
    ...effectsAt(conflict, penaltyTier).filter(isDicePenalty),
    ...effectsAt(conflict, tier).filter((effect) => !isDicePenalty(effect)),
  ];
  const small = { iconOnly: true, tone: "quiet" } as const;
  const worsen = { type: "takeConflict", actor: actor.id, pick: pickOf(conflict, slot) } as const;
  return {
    id: conflict.id,
    name,
    house,
    img: conflict.img,
    track: trackView(conflict, tier),
    effects: now
      .filter(({ kind }) => kind !== "ability" && (kind !== "followUp" || !mayAct))
      .map((effect) => effectText(effect, tier)),
    mending: mendingView(context, actor, conflict),
    followUps: now.flatMap((effect) => {
      if (effect.kind !== "followUp" || !mayAct) return [];
      const { label, attribute, difficulty, circumstance } = effect;
      const preset = { label, attribute, difficulty, circumstances: circumstance ? [circumstance] : [] };
      return {
        label,
        price: `${t(`EA.Attribute.${attribute}`)} ${String(difficulty)}`,
        preset: JSON.stringify(preset),
      };
    }),
    abilities: usagesOf(context, actor, conflict.id)
      .filter((usage) => offer(table, draftOf(context, usage).command, name))
      .map((usage) => formView(context, usage)),
    drop: offer(table, { type: "dropConflict", ...ids }, t("EA.Conflict.Drop"), {
      tone: "primary",
      icon: "fa-feather",
    }),
    tools: [
      offer(table, { type: "easeConflict", ...ids }, t("EA.Conflict.Ease", { name }), { ...small, icon: "fa-minus" }),
      offer(table, worsen, t("EA.Conflict.Worsen", { name }), { ...small, icon: "fa-plus" }),
    ],
    post: t("EA.Sheet.Post", { name }),
  };
}

export function conflictsView(context: SheetContext) {
  const actor = shownOn(context);
  return {
    conflicts: conflictsOf(actor).map((conflict) => conflictView(context, actor, conflict)),
    marks: activeMarks(context.state, actor).map(({ source, until, effects }) => ({
      source: say(source),
      until: t(`EA.Effect.Until.${until}`),
      effects: effects.map((effect) => effectText(effect)).join(" · "),
    })),
    mended: mendedView(actor),
    mayTake: owns(context.user, actor),
  };
}
