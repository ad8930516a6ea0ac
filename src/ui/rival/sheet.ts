/** A rival on one small card. It stores what a contestant does, so the contestant's sheet lends it most of its parts. */
import { t } from "../../foundry/text";
import { conflictsOf } from "../../rules/conflicts/held";
import { nameOf } from "../../rules/conflicts/name";
import { stepOptions } from "../../rules/conflicts/steps";
import { purseOf } from "../../rules/contestants/destiny";
import { asSeenBy } from "../../rules/contestants/view";
import { owns } from "../../rules/engine/world";
import { castOf, teamOf } from "../../rules/season/cast";
import { arc } from "../../table/arc";
import { shownOn, type SheetContext, type SheetLocal } from "../contestant/context";
import { headerView, poolsView } from "../contestant/header";
import { contestantSheet } from "../contestant/sheet";
import { featuresView } from "../features/tab";
import { button, offer } from "../shared/buttons";
import type { Screen, ScreenContext } from "../shared/screen";
import { tabsView } from "../shared/tabs";
import { rivalWords } from "../team/views";

interface Local extends SheetLocal {
  /** Whom the rival is about to give a Conflict. */
  victim?: string;
}

function cardView(context: SheetContext) {
  const { state } = context;
  const actor = shownOn(context);
  return {
    ...headerView(context),
    role: actor.system.role,
    roles: rivalWords("roles"),
    team: teamOf(state, actor)?.name,
    destinyLabel: t(purseOf(state, actor) === actor ? "EA.Destiny.Name" : "EA.Rival.TeamDice"),
  };
}

function inflictView(context: ScreenContext<Local>) {
  const { table, state, user, local } = context;
  const actor = shownOn(context);
  const others = castOf(state)
    .filter(({ id }) => id !== actor.id)
    .sort((a, b) => a.type.localeCompare(b.type));
  const target = others.find(({ id }) => id === local.victim) ?? others[0];
  const options = target && owns(user, actor) ? stepOptions(state, asSeenBy(state, user, target)) : [];
  if (!target || !options[0]) return null;
  const command = { type: "inflictConflict", actor: actor.id, target: target.id, pick: options[0].pick } as const;
  return {
    targets: others.map(({ id, name }) => ({ id, name, selected: id === target.id })),
    options: options.map(({ pick, conflict, tier }) => ({ pick, name: nameOf(conflict, tier + 1) })),
    give: button(table, command, t("EA.Rival.Give")),
  };
}

function growView(context: SheetContext) {
  const { table, state } = context;
  return {
    players: Object.values(state.users).filter(({ isHost }) => !isHost),
    promote: offer(table, { type: "promoteRival", actor: shownOn(context).id }, t("EA.Rival.Promote"), {
      tone: "primary",
    }),
  };
}

function tabs(context: SheetContext) {
  const all = [
    { id: "moves", label: "EA.Rival.Features" },
    { id: "conflicts", label: "EA.Sheet.Tab.Conflicts", badge: conflictsOf(shownOn(context)).length },
    ...(context.user.isHost ? [{ id: "grow", label: "EA.Rival.Grow" }] : []),
  ];
  return { tabs: tabsView(all, context.local.tab) };
}

const borrowed = (name: string) =>
  Object.fromEntries(Object.entries(contestantSheet.parts).filter(([key]) => key === name));

export const rivalSheet: Screen<Local> = {
  ...contestantSheet,
  game: arc,
  help: () => "teams",
  local: () => ({ tab: "moves" }),
  parts: {
    header: { template: "systems/elimination-arc/templates/rival/header.hbs", view: cardView },
    pools: {
      template: "systems/elimination-arc/templates/contestant/pools.hbs",
      view: (context) => ({ ...poolsView(context), budget: "" }),
    },
    ...borrowed("inbox"),
    ...borrowed("challenges"),
    tabs: { template: "systems/elimination-arc/templates/shared/tabs.hbs", view: tabs },
    moves: {
      tab: "moves",
      template: "systems/elimination-arc/templates/rival/moves.hbs",
      view: async (context) => ({ ...(await featuresView(context)), inflict: inflictView(context) }),
    },
    ...borrowed("conflicts"),
    grow: { tab: "grow", template: "systems/elimination-arc/templates/rival/grow.hbs", view: growView },
  },
};
