import { isItem, sourceOf } from "../../foundry/documents";
import { notify } from "../../foundry/system";
import { enrich, signed, t } from "../../foundry/text";
import { entriesOf, totalOf } from "../../rules/audience/entries";
import { sentimentOf } from "../../rules/audience/sentiment";
import { MAX_LIMBS } from "../../rules/contestants/schema";
import { latestBy } from "../../rules/engine/undo";
import { arc } from "../../table/arc";
import { say } from "../../table/words";
import { audienceView } from "../audience/sheet";
import { challengesOnSheet } from "../challenges/on-sheet";
import { challengeActions, SEAT_PARTIAL } from "../challenges/seat";
import { startCheck, type Preset } from "../check/roll-dialog";
import { featuresView, sheetInboxView } from "../features/tab";
import { MENDING_PARTIAL } from "../reckoning/views";
import { SHEET_TOPICS } from "../help/topics";
import { labelOf, undoButton } from "../log/view";
import { give } from "../shared/give";
import type { Screen } from "../shared/screen";
import { tabsView } from "../shared/tabs";
import { conflictsView } from "./conflicts";
import { shownOn, type SheetContext, type SheetLocal } from "./context";
import { headerView, poolsView } from "./header";

const TABS = [
  { id: "conflicts", label: "EA.Sheet.Tab.Conflicts" },
  { id: "features", label: "EA.Feature.Tab" },
  { id: "ledger", label: "EA.Sheet.Tab.Ledger" },
  { id: "profile", label: "EA.Sheet.Tab.Profile" },
];

function ledgerView(context: SheetContext) {
  const { state } = context;
  const actor = shownOn(context);
  const rows = (of: "destiny" | "sentiment") =>
    entriesOf(state, actor, of)
      .map(({ amount, reason, scene }) => ({ amount: signed(amount), down: amount < 0, reason: say(reason), scene }))
      .reverse();
  const [total, read] = [totalOf(state, actor, "sentiment"), sentimentOf(state, actor)];
  return {
    audience: audienceView(context, actor),
    ledgers: [
      { title: t("EA.Sentiment.Name"), rows: rows("sentiment"), empty: t("EA.Sentiment.None") },
      { title: t("EA.Destiny.Name"), rows: rows("destiny"), empty: t("EA.Destiny.None") },
    ],
    readAs: total !== read && t("EA.Sentiment.ReadAs", { total: signed(total), read: signed(read) }),
  };
}

async function profileView(context: SheetContext) {
  const { body, biography } = shownOn(context).system;
  const { document } = context.app;
  const enriched = await enrich(biography, { secrets: document?.isOwner, relativeTo: document });
  return { body, biography, enriched, maxLimbs: MAX_LIMBS };
}

function footerView(context: SheetContext) {
  const latest = latestBy(context.state, context.user);
  const undo = latest && undoButton(context, latest, t("EA.Log.UndoButton"));
  return { ...context.state.board.system.clock, undo, latest: undo && labelOf(context, latest) };
}

export const contestantSheet: Screen<SheetLocal> = {
  game: arc,
  help: ({ local }) => SHEET_TOPICS[local.tab],
  local: () => ({ tab: "conflicts" }),
  partials: [MENDING_PARTIAL, SEAT_PARTIAL, "systems/elimination-arc/templates/levels/name-card.hbs"],
  parts: {
    header: { template: "systems/elimination-arc/templates/contestant/header.hbs", view: headerView },
    pools: { template: "systems/elimination-arc/templates/contestant/pools.hbs", view: poolsView },
    inbox: { template: "systems/elimination-arc/templates/features/inbox.hbs", view: sheetInboxView },
    challenges: { template: "systems/elimination-arc/templates/challenges/on-sheet.hbs", view: challengesOnSheet },
    tabs: {
      template: "systems/elimination-arc/templates/shared/tabs.hbs",
      view: ({ local }) => ({ tabs: tabsView(TABS, local.tab) }),
    },
    conflicts: {
      tab: "conflicts",
      template: "systems/elimination-arc/templates/contestant/conflicts.hbs",
      view: conflictsView,
    },
    features: { tab: "features", template: "systems/elimination-arc/templates/features/tab.hbs", view: featuresView },
    ledger: { tab: "ledger", template: "systems/elimination-arc/templates/contestant/ledger.hbs", view: ledgerView },
    // Always drawn, and hidden with its tab, so that changing tabs loses no unsaved biography.
    profile: { template: "systems/elimination-arc/templates/contestant/profile.hbs", view: profileView },
    footer: { template: "systems/elimination-arc/templates/contestant/footer.hbs", view: footerView },
  },
  actions: {
    ...challengeActions,
    roll: (context, { dataset: { preset = "" } }, event) =>
      startCheck({ ...(JSON.parse(preset) as Preset), actor: shownOn(context).id }, event.shiftKey),
    levels: async (context) => (await import("../levels/screen")).openLevels(context, shownOn(context).id),
    create: async ({ app }) => (await import("../creation/screen")).openCreation(app.document as Actor.Implementation),
    takeConflict: async (context) => (await import("../conflict/picker")).openConflictPicker(shownOn(context).id),
  },
  async drop(context, dropped) {
    if (!isItem(dropped) || dropped.parent === context.app.document) return undefined;
    const { type, name, system } = sourceOf(dropped);
    const [actor, key] = [shownOn(context), String(system.key)];
    if (type === "archetype") return (await import("../levels/screen")).dropArchetype(context.table, actor, key);
    if (type === "feature") return give(context.table, { type: "giveFeature", actor: actor.id, feature: key });
    if (type === "conflict") return give(context.table, { type: "takeConflict", actor: actor.id, pick: key });
    return notify("warn", t("EA.Sheet.CannotDrop", { name }));
  },
};
