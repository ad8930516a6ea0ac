import { t } from "../../../foundry/text";
import { say } from "../../../table/words";
import { offer } from "../../../ui/shared/buttons";
import { guestPanel } from "../../common/ui/panel";
import { stressProfile } from "..";
import type { StressCommand } from "../rules/game";
import { LAST_LOSS, type State } from "../rules/schema";
import { archetypeName, isSpent, notchesOf } from "../rules/stress";
import { CHALLENGE, challengesView, checkActions, profilesSeenBy, type StressContext } from "./views";

function view(context: StressContext) {
  const { table, state } = context;
  const { scene } = state.board.system;
  const other = scene === "normal" ? "critical" : "normal";
  const profiles = profilesSeenBy(context);
  return {
    scene,
    title: t(`EA.Stress.Scene.${scene}`),
    stakes: t(`EA.Stress.Stakes.${scene}`),
    change: offer(table, { type: "setScene", scene: other }, t(`EA.Stress.Start.${other}`), { tone: "primary" }),
    challenges: profiles.flatMap((profile) => challengesView(context, profile)),
    profiles: profiles.map((profile) => ({
      id: profile.id,
      name: profile.name,
      img: profile.img,
      standing: isSpent(profile) ? profile.system.fate || t("EA.Stress.Out") : say(archetypeName(profile)),
      notches: t("EA.Stress.Notches", { count: notchesOf(profile) }),
      losses: t("EA.Stress.LossesOf", { count: profile.system.losses, max: LAST_LOSS }),
    })),
  };
}

export const panel = guestPanel<object, State, StressCommand>({
  game: stressProfile,
  partials: [CHALLENGE],
  parts: { table: { template: "systems/elimination-arc/templates/guests/stress-profile/panel.hbs", view } },
  actions: checkActions,
});
