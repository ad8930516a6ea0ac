import { listed, t } from "../../../foundry/text";
import { find } from "../../../rules/engine/schema";
import { guestPanel } from "../../common/ui/panel";
import { deathmatch } from "..";
import { groupsOf } from "../rules/bonds";
import { fightersSeenBy, hpOf, isContestant, isInSight, maxHpOf } from "../rules/fighters";
import type { DeathmatchCommand } from "../rules/game";
import type { Fighter, State } from "../rules/schema";
import { swaysSeenBy } from "../rules/social";
import { bondView, lootView, PARTIALS, rollActions, swayView, type MatchContext } from "./views";

function rowView(context: MatchContext, fighter: Fighter) {
  const { id, name, img, system } = fighter;
  const notes = [
    system.doom ? t("EA.Deathmatch.Doomed") : "",
    isContestant(fighter)
      ? t("EA.Deathmatch.SphereCount", { count: system.spheres })
      : t(isInSight(context.state, fighter) ? "EA.Deathmatch.Creature" : "EA.Deathmatch.OffStage"),
    system.exhaustion ? t("EA.Deathmatch.ExhaustionAt", { level: system.exhaustion }) : "",
    bondView(context.state, fighter),
  ];
  return { id, name, img, hp: hpOf(fighter), maxHp: maxHpOf(fighter), notes: notes.filter(Boolean).join(" · ") };
}

function view(context: MatchContext) {
  const { state, user } = context;
  const { round, episodes } = state.board.system;
  const seen = fightersSeenBy(state, user);
  const groups = groupsOf(state).length;
  return {
    round: round ? t("EA.Deathmatch.Draw.Round", { round }) : t("EA.Deathmatch.Draw.None"),
    episodes: episodes.map(({ cast }, at) => {
      const names = cast.flatMap((id) => find(state.actors, id)?.name ?? []);
      return t("EA.Deathmatch.Draw.Line", { number: at + 1, names: listed(names) });
    }),
    draw: user.isHost &&
      groups > 0 && {
        command: JSON.stringify({ type: "drawRound" }),
        label: t("EA.Deathmatch.Draw.Button", { round: round + 1 }),
        max: groups,
        usual: Math.min(2, groups),
      },
    living: seen
      .filter(({ system }) => !system.dead)
      .sort((a, b) => Number(isContestant(b)) - Number(isContestant(a)))
      .map((each) => rowView(context, each)),
    sways: swaysSeenBy(state, context.user).map(({ initiator, social }) => swayView(context, initiator, social)),
    dead: seen
      .filter(({ system }) => system.dead)
      .map((corpse) => ({ name: corpse.name, isContestant: isContestant(corpse), loot: lootView(context, corpse) }))
      .filter((corpse) => corpse.isContestant || corpse.loot),
  };
}

export const panel = guestPanel<object, State, DeathmatchCommand>({
  game: deathmatch,
  partials: PARTIALS,
  parts: { table: { template: "systems/elimination-arc/templates/guests/deathmatch/panel.hbs", view } },
  actions: rollActions,
});
