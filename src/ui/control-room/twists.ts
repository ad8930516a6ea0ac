import { enrich, t } from "../../foundry/text";
import { twistsOf } from "../../rules/audience/cancel";
import { twistTable } from "../../rules/audience/twists";
import { lineUp } from "../../rules/season/cast";
import { say } from "../../table/words";
import { hostCancel } from "../audience/cards";
import type { Button } from "../shared/buttons";
import type { ScreenContext } from "../shared/screen";
import { roomTab } from "./tab";

interface Local {
  twistTarget: string;
}

async function view(context: ScreenContext<Local>) {
  const { state, local } = context;
  const targets = lineUp(state).map(({ team, members }) => ({
    label: team?.name ?? t("EA.Board.Everyone"),
    options: [
      ...(team ? [{ id: team.id, name: t("EA.Twist.WholeTeam", { name: team.name }) }] : []),
      ...members.map(({ id, name }) => ({ id, name })),
    ].map((option) => ({ ...option, chosen: option.id === local.twistTarget })),
  }));
  const isAimed = targets.some(({ options }) => options.some(({ chosen }) => chosen));
  const spring = (label: string, icon: string, which: object): Button => ({
    label,
    icon,
    command: JSON.stringify({ type: "springTwist", target: isAimed ? local.twistTarget : "", ...which }),
    reason: isAimed ? "" : t("EA.Refusal.Twist.NotAimed"),
  });
  const twists = twistTable(state).map(async ({ name, img, system }) => ({
    name,
    img,
    house: system.house,
    harmful: system.harmful,
    onTeam: system.aim === "team",
    description: await enrich(system.description),
    spring: { ...spring(t("EA.Twist.Spring", { twist: name }), "fa-bolt", { key: system.key }), iconOnly: true },
  }));
  const all = await Promise.all(twists);
  return {
    targets,
    draws: ["any", "kind", "harmful"].map((mood) => spring(t(`EA.Twist.Draw.${mood}`), "fa-shuffle", { mood })),
    sprung: twistsOf(state).map((twist) => ({
      label: t("EA.Log.Twist", { twist: twist.name, name: say(twist.target) }),
      cancelled: Object.values(twist.hits).every(({ cancelledBy }) => cancelledBy),
      cancel: hostCancel(context, twist),
    })),
    moods: [false, true].map((harmful) => ({
      title: t(harmful ? "EA.Twist.Moods.harmful" : "EA.Twist.Moods.kind"),
      twists: all.filter((twist) => twist.harmful === harmful),
    })),
  };
}

export const twistsTab = roomTab<Local>({
  id: "twists",
  label: "EA.ControlRoom.Tab.Twists",
  local: () => ({ twistTarget: "" }),
  parts: { all: { template: "systems/elimination-arc/templates/control-room/twists.hbs", view } },
});
