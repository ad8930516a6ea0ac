import { t } from "../../../foundry/text";
import { button, offer } from "../../../ui/shared/buttons";
import type { ScreenContext } from "../../../ui/shared/screen";
import { actorOn, enrichOn, guestSheet, questionsOn } from "../../common/ui/sheet";
import { pips, quietIcon } from "../../common/ui/views";
import { stressProfile } from "..";
import type { StressCommand } from "../rules/game";
import { ARCHETYPES, TRAITS, type State } from "../rules/schema";
import { isSpent, notchesOf, stageOf, STAGES, traitsOf } from "../rules/stress";
import { CHALLENGE, challengesView, checkActions } from "./views";

type SheetContext = ScreenContext<object, State, StressCommand>;

function headerView(context: SheetContext) {
  const profile = actorOn(context);
  const { id: actor, name, img, system } = profile;
  const nudge = (by: number, label: string, icon: string) =>
    offer(context.table, { type: "setStress", actor, losses: system.losses + by }, t(label), quietIcon(icon));
  const { scene } = context.state.board.system;
  return {
    name,
    img,
    scene,
    sceneName: t(`EA.Stress.Scene.${scene}`),
    notches: notchesOf(profile),
    nudges: [nudge(1, "EA.Stress.TakeNotch", "fa-minus"), nudge(-1, "EA.Stress.GiveNotch", "fa-plus")],
    preset: context.app.isEditable && !isSpent(profile) && JSON.stringify({ actor }),
  };
}

async function bodyView(context: SheetContext) {
  const profile = actorOn(context);
  const { losses, traits, archetypes, biography, fate } = profile.system;
  const stage = isSpent(profile) ? undefined : stageOf(profile);
  const afresh = { type: "setStress", actor: profile.id, losses: 0 } as const;
  return {
    questions: questionsOn(context, profile),
    challenges: challengesView(context, profile),
    fate: !stage && (fate || t("EA.Stress.Spent", { name: profile.name })),
    afresh: !stage && context.user.isHost && button(context.table, afresh, t("EA.Stress.Afresh")),
    stages: STAGES.map((each, at) => {
      const left = Math.max(0, Math.min(each.notches, each.until - losses));
      return {
        name: t(`EA.Stress.Stage.${String(at)}`),
        cost: t(`EA.Stress.Cost.${String(at)}`),
        current: each === stage,
        left: t("EA.Stress.Notches", { count: left }),
        pips: pips(left, each.notches),
      };
    }),
    traits: TRAITS.map((key) => ({
      key,
      label: t(`EA.Stress.Trait.${key}`),
      value: traits[key],
      gone: !traitsOf(profile).includes(key),
    })),
    archetypes: ARCHETYPES.map((key) => ({
      key,
      label: t(`EA.Stress.Archetype.${key}`),
      value: archetypes[key],
      current: key === stage?.archetype,
    })),
    biography,
    enriched: await enrichOn(context, biography),
  };
}

export const sheet = guestSheet<object, State, StressCommand>({
  game: stressProfile,
  partials: [CHALLENGE],
  parts: {
    header: { template: "systems/elimination-arc/templates/guests/stress-profile/header.hbs", view: headerView },
    body: { template: "systems/elimination-arc/templates/guests/stress-profile/sheet.hbs", view: bodyView },
  },
  actions: checkActions,
});
