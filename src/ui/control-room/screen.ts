import { openApplication } from "../../foundry/bases";
import { arc } from "../../table/arc";
import { isUnsaved } from "../../table/keyring";
import { ROOM_TOPICS } from "../help/topics";
import type { Screen, ScreenContext } from "../shared/screen";
import { tabsView } from "../shared/tabs";
import { openWindow, SIDEBAR_ROOM } from "../shared/windows";
import { clockView } from "./clock";
import { railView } from "./rail";
import { TABS } from "./tabs";

interface Local {
  tab: string;
  logLength?: number;
}

const openTab = ({ local }: ScreenContext<Local>) => TABS.find(({ id }) => id === local.tab);

const tabParts = TABS.flatMap(({ id, parts }) =>
  Object.entries(parts).map(([name, part]) => [`${id}-${name}`, { ...part, tab: id }] as const),
);

/** Two tabs may each have an action of one name: the open tab's is meant. */
const tabActions = TABS.flatMap(({ actions = {} }) => Object.entries(actions)).map(
  ([name, action]): [string, NonNullable<Screen<Local>["actions"]>[string]] => [
    name,
    (context, ...rest) => (openTab(context)?.actions?.[name] ?? action)(context, ...rest),
  ],
);

const screen: Screen<Local> = {
  game: arc,
  help: ({ local }) => ROOM_TOPICS[local.tab],
  partials: TABS.flatMap(({ partials = [] }) => partials),
  parts: {
    clock: { template: "systems/elimination-arc/templates/control-room/clock.hbs", view: clockView },
    tabs: {
      template: "systems/elimination-arc/templates/control-room/tabs.hbs",
      view: (context) => ({
        unsaved: isUnsaved(),
        locked: context.table.mirror.locked.length > 0,
        tabs: tabsView(
          TABS.map((tab) => ({ id: tab.id, label: tab.label, badge: tab.badge?.(context) })),
          context.local.tab,
        ),
      }),
    },
    ...Object.fromEntries(tabParts),
    rail: { template: "systems/elimination-arc/templates/control-room/rail.hbs", view: railView },
  },
  actions: {
    ...Object.fromEntries(tabActions),
    recovery: async () => (await import("../recovery/screen")).openRecovery(),
  },
  drop: (context, dropped, event) => openTab(context)?.drop?.(context, dropped, event),
  onOpen(context) {
    for (const tab of TABS) tab.onOpen?.(context);
  },
};

const FRAME = { id: "control-room", title: "EA.ControlRoom.Title", icon: "fa-tv", width: 980, height: 680 };

export function openControlRoom() {
  const local = TABS.reduce<Local>((all, tab) => ({ ...all, ...tab.local?.() }), { tab: "cast" });
  const spare = innerWidth - FRAME.width;
  const left = Math.max(0, Math.min(spare / 2, spare - SIDEBAR_ROOM));
  return openApplication("ea-control-room")?.render({ force: true }) ?? openWindow(screen, { ...FRAME, left }, local);
}
