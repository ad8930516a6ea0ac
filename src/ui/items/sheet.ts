import { readItem } from "../../documents/read";
import { update } from "../../foundry/documents";
import { t } from "../../foundry/text";
import { holderFieldsOf } from "../../rules/copies";
import type { ArcCommand } from "../../rules/game";
import { outdatedIn } from "../../rules/refresh";
import type { AnyItem, State } from "../../rules/state";
import { arc } from "../../table/arc";
import { ITEM_TOPICS } from "../help/topics";
import { itemOn, itemSheet, type ItemContext } from "../forms/item-sheet";
import { rowText, summaryOf } from "./summary";

type Context = ItemContext<State, ArcCommand>;

const shown = (context: Context) => readItem(arc, itemOn(context)) as AnyItem | undefined;

const namesByKey = (items: Record<string, AnyItem>, none: string) => ({
  "": t(none),
  ...Object.fromEntries(
    Object.values(items)
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ name, system }) => [system.key, name]),
  ),
});

function form(context: Context) {
  const { library } = context.state;
  const item = shown(context);
  const isOwned = !!itemOn(context).parent;
  const tiered = item?.type === "conflict" ? [] : ["fromTier", "toTier", "perTier"];
  return {
    labels: [`EA.Form.Of.${itemOn(context).type}`],
    hidden: [...tiered, ...(item ? holderFieldsOf(item) : [])].filter((field) => field !== "notes" || !isOwned),
    choices: {
      archetype: namesByKey(library.archetype, "EA.Item.NoArchetype"),
      conflict: namesByKey(library.conflict, "EA.Item.AnyConflict"),
    },
    preview: rowText,
  };
}

/** Tells the Host what an Item's key ties it to: another Item that it replaces, and copies that lag behind it. */
function originView(context: Context) {
  const { table, state, user } = context;
  const document = itemOn(context);
  const item = shown(context);
  if (!item || !user.isHost) return {};
  const isWorldItem = !document.parent && !document.pack;
  const [twin] = table.mirror.library
    .documentsOf(item.type, item.system.key)
    .filter(({ uuid }) => uuid !== document.uuid);
  const count = outdatedIn(state, item).filter((each) => !document.parent || each.item.id === item.id).length;
  return {
    notices: [
      isWorldItem &&
        twin && { text: t("EA.Item.Twin", { name: twin.name }), action: "separate", label: t("EA.Item.Separate") },
      count && {
        text: document.parent ? t("EA.Refresh.ThisCopy") : t("EA.Refresh.Copies", { count }),
        action: "refresh",
        label: t("EA.Refresh.Review"),
      },
    ].filter(Boolean),
  };
}

export const arcItemSheet = itemSheet(arc, {
  form,
  help: (context) => ITEM_TOPICS[itemOn(context).type],
  summary: (item: AnyItem, { state }) => summaryOf(state, item),
  parts: { origin: { template: "systems/elimination-arc/templates/items/origin.hbs", view: originView } },
  actions: {
    separate: (context) => update(itemOn(context), { "system.key": foundry.utils.randomID() }),
    refresh: async () => (await import("./refresh")).openRefresh(),
  },
});
