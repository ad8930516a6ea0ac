/** The window for what a guest's table shares. The game supplies the first tab; the inbox and the log are common. */
import { openApplication } from "../../../foundry/bases";
import { openJournal } from "../../../foundry/guides";
import { t } from "../../../foundry/text";
import type { Command } from "../../../rules/engine/command";
import { inOrder } from "../../../rules/engine/schema";
import { say } from "../../../table/words";
import { inboxView } from "../../../ui/inbox/view";
import { logView } from "../../../ui/log/view";
import { offer } from "../../../ui/shared/buttons";
import type { AnyScreen, Screen } from "../../../ui/shared/screen";
import { tabsView } from "../../../ui/shared/tabs";
import { openWindow } from "../../../ui/shared/windows";
import type { Guest } from "../guest";
import type { GuestState } from "../rules/schema";
import type { GuestScreenContext } from "./context";
import { showActions } from "./show";

export interface PanelLocal {
  tab: string;
  logLength?: number;
}

type PanelContext = GuestScreenContext<PanelLocal>;

function headerView({ table, state }: PanelContext) {
  return {
    title: t((table.game as Guest).title),
    session: state.board.system.session,
    locked: table.mirror.locked.length > 0,
    end: offer(table, { type: "endSession" }, t("EA.Guests.EndSession"), { icon: "fa-flag-checkered" }),
  };
}

/** Blind rolls wait here too, since their cards can be cleared from the chat. */
const blindsView = ({ table, state }: PanelContext) =>
  Object.values(state.actors).flatMap(({ id: actor, name, system }) =>
    inOrder(system.blinds).flatMap(({ id: blind, title }) => {
      const command = { type: "reveal", actor, blind };
      const reveal = offer(table, command, t("EA.Check.Reveal"), { icon: "fa-eye" });
      return reveal ? { text: t("EA.Guests.Blind.Rolled", { name, title: say(title) }), reveal } : [];
    }),
  );

function waitingView(context: PanelContext) {
  const [inbox, blinds] = [inboxView(context), blindsView(context)];
  return { ...inbox, blinds, waiting: inbox.count + blinds.length };
}

function tabs(context: PanelContext) {
  const all = [
    { id: "table", label: "EA.Guests.Tab.Table" },
    { id: "inbox", label: "EA.Guests.Tab.Inbox", badge: waitingView(context).waiting },
    { id: "log", label: "EA.Guests.Tab.Log" },
  ];
  return { tabs: tabsView(all, context.local.tab) };
}

const FRAME: Screen<PanelLocal, GuestState, Command>["parts"] = {
  header: { template: "systems/elimination-arc/templates/guests/common/header.hbs", view: headerView },
  tabs: { template: "systems/elimination-arc/templates/shared/tabs.hbs", view: tabs },
  inbox: {
    tab: "inbox",
    template: "systems/elimination-arc/templates/guests/common/inbox.hbs",
    view: waitingView,
  },
  log: { tab: "log", template: "systems/elimination-arc/templates/guests/common/log.hbs", view: logView },
};

/** `own.parts` fill the first tab. Give one part the class `ea-body`, which scrolls. */
export function guestPanel<Local extends object, S extends GuestState, C extends Command>(own: Screen<Local, S, C>) {
  const screen = own as unknown as Screen<PanelLocal, GuestState, Command>;
  const parts = Object.entries(screen.parts).map(([name, part]) => [name, { ...part, tab: "table" }] as const);
  const panel: typeof screen = {
    ...screen,
    local: () => ({ ...own.local?.(), tab: "table" }),
    parts: { ...FRAME, ...Object.fromEntries(parts) },
    actions: {
      ...showActions,
      recovery: async () => (await import("../../../ui/recovery/screen")).openRecovery(),
      openJournal: ({ table }) => openJournal((table.game as Guest).journal, {}),
      ...screen.actions,
    },
  };
  return panel;
}

/** Its element's id is `ea-panel-` and the game's id. */
export async function openPanel(guest: Guest): Promise<unknown> {
  const id = `panel-${guest.id}`;
  const open = openApplication(`ea-${id}`);
  if (open) return open.render({ force: true });
  const screen = (await guest.loadPanel()) as AnyScreen;
  const frame = { id, title: guest.title, icon: guest.icon, width: 560, height: 620 };
  return openWindow(screen, frame, screen.local?.() ?? {});
}
