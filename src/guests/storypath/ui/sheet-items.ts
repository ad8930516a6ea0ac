/** The Items tab of a character's sheet. */
import { actorFor, isItem, sourceOf } from "../../../foundry/documents";
import { openSheet } from "../../../foundry/bases";
import { notify } from "../../../foundry/system";
import { t } from "../../../foundry/text";
import { madeBy } from "../../../table/request";
import { button, offer } from "../../../ui/shared/buttons";
import { give } from "../../../ui/shared/give";
import type { ScreenContext } from "../../../ui/shared/screen";
import { byName } from "../../common/rules/lists";
import { actorOn } from "../../common/ui/sheet";
import { quietIcon } from "../../common/ui/views";
import { storypath } from "..";
import type { StorypathCommand } from "../rules/game";
import { itemSchemas, type ItemType, type Owned } from "../rules/item-schema";
import { costOf, timesUsed, workingItems } from "../rules/items";
import type { Character, State } from "../rules/schema";
import { itemLines, kindText } from "./item-text";
import { commandText, priceText } from "./views";

export type SheetContext = ScreenContext<{ tab: string; twist: string; cost: string }, State, StorypathCommand>;

const TYPES = Object.keys(itemSchemas) as ItemType[];

function buttonsFor({ table }: SheetContext, character: Character, item: Owned) {
  const on = { actor: character.id, item: item.id };
  if (item.type === "storypathPath")
    return (["advantage", "disadvantage"] as const).map((as) =>
      button(table, { type: "invokePath", ...on, as }, t(`EA.Storypath.Path.${as}`)),
    );
  if (item.type === "storypathChallenge")
    return [offer(table, { type: "sufferSetback", ...on }, t("EA.Storypath.Setback"))];
  const { momentum, inspiration, uses, effects } = item.system;
  // Bonuses are ticked in the roll dialog, and using one here would waste it.
  const worksAlone = !effects.length || effects.some(({ kind }) => kind === "stunt");
  const isActivated = worksAlone && (item.type === "storypathPower" || momentum + inspiration + uses > 0);
  return isActivated ? [button(table, { type: "useItem", ...on }, t("EA.Storypath.Use"))] : [];
}

function itemView(context: SheetContext, character: Character, item: Owned) {
  const { state, table, app } = context;
  const { id, name, img, system } = item;
  const on = { actor: character.id, item: id };
  const left = system.uses - timesUsed(state, character, id);
  const look = quietIcon("fa-trash");
  return {
    ...{ id, name, img },
    badges: [
      ...(item.type === "storypathPower" ? [kindText(item)] : []),
      ...priceText(costOf(character, item)),
      ...(system.uses ? [t("EA.Storypath.Held", { count: Math.max(0, left) })] : []),
      ...(workingItems(character).includes(item) ? [] : [t("EA.Storypath.Idle")]),
    ],
    text: itemLines(item).join(" · "),
    carry: "carried" in system && { command: commandText({ type: "carryItem", ...on }), carried: system.carried },
    buttons: app.isEditable ? buttonsFor(context, character, item) : [],
    drop: offer(table, { type: "dropItem", ...on }, t("EA.Storypath.Remove", { name }), look),
  };
}

export function itemsView(context: SheetContext) {
  const character = actorOn(context);
  const items = Object.values(character.items).sort(byName);
  return {
    groups: TYPES.map((type) => ({
      type,
      title: t(`EA.Storypath.Group.${type}`),
      add: t("EA.Storypath.Write", { kind: t(`TYPES.Item.${type}`) }),
      items: items.filter((item) => item.type === type).map((item) => itemView(context, character, item)),
    })),
  };
}

/** Adds a blank Item, and opens it to be written. */
export async function writeItem(context: SheetContext, { dataset }: HTMLElement): Promise<unknown> {
  const itemType = dataset.type as ItemType;
  const { id: actor } = actorOn(context);
  const blank = { itemType, name: t(`TYPES.Item.${itemType}`), img: storypath.art[itemType] };
  const { ok, id } = await give(context.table, { type: "addItem", actor, ...blank });
  const made =
    ok && Object.values(actorOn({ ...context, state: context.table.state }).items).find((item) => madeBy(id, item));
  return made && openSheet(actorFor(actor)?.items.get(made.id));
}

export function dropItem(context: SheetContext, dropped: unknown): unknown {
  if (!isItem(dropped) || dropped.parent === context.app.document) return undefined;
  const { type, name, img, system } = sourceOf(dropped);
  const itemType = TYPES.find((each) => each === type);
  if (!itemType) return notify("warn", t("EA.Sheet.CannotDrop", { name }));
  return give(context.table, { type: "addItem", actor: actorOn(context).id, itemType, name, img: img ?? "", system });
}
