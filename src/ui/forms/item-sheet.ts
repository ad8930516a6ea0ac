import { readItem } from "../../documents/read";
import { sourceOf } from "../../foundry/documents";
import { enrich, t } from "../../foundry/text";
import type { Command } from "../../rules/engine/command";
import type { Item as ItemData, World } from "../../rules/engine/world";
import type { Game } from "../../table/game";
import type { Part, Screen, ScreenContext } from "../shared/screen";
import { tabsView } from "../shared/tabs";
import { saveForms } from "./edit";
import { fieldsView, problemsIn, type FormOptions } from "./view";

export type ItemContext<S extends World, C extends Command> = ScreenContext<{ tab: string }, S, C>;

/** A titled list on an Item's overview. */
export interface Section {
  title: string;
  badge?: string;
  house?: boolean;
  lines: string[];
}

export interface ItemSheetOptions<S extends World, C extends Command> {
  /** How its form is labelled. `EA.Form` is tried after these branches. */
  form(context: ItemContext<S, C>): FormOptions;
  /** What the Item does, shown under its description. `item` is of one of the game's Item types. */
  summary?(item: never, context: ItemContext<S, C>): Section[];
  /** Drawn between the header and the tabs. */
  parts?: Record<string, Part<ItemContext<S, C>>>;
  actions?: Screen<{ tab: string }, S, C>["actions"];
  help?: Screen<{ tab: string }, S, C>["help"];
}

export const itemOn = ({ app }: Pick<ScreenContext, "app">) => app.document as Item.Implementation;

/** A sheet for every Item type of a game: an overview, and a form made from the type's schema. */
export function itemSheet<S extends World, C extends Command>(
  game: Game<S, C>,
  options: ItemSheetOptions<S, C>,
): Screen<{ tab: string }, S, C> {
  const formOf = (context: ItemContext<S, C>) => {
    const { type, system } = sourceOf(itemOn(context));
    const given = options.form(context);
    const form = { ...given, labels: [...given.labels, "EA.Form"], hidden: ["key", ...(given.hidden ?? [])] };
    return { entries: game.items[type]?.entries ?? {}, system, form };
  };

  function header(context: ItemContext<S, C>) {
    const { name, img, type, system } = sourceOf(itemOn(context));
    const { entries, form } = formOf(context);
    const tint = typeof system.attribute === "string" ? system.attribute : "";
    return {
      name,
      img,
      tint,
      kind: t(`TYPES.Item.${type}`),
      house: system.house,
      problems: problemsIn(entries, system, form),
    };
  }

  async function overview(context: ItemContext<S, C>) {
    const document = itemOn(context);
    const { description } = sourceOf(document).system;
    const item: ItemData | undefined = readItem(game, document);
    return {
      text: typeof description === "string" && {
        value: description,
        enriched: await enrich(description, { secrets: document.isOwner, relativeTo: document }),
      },
      sections: item && options.summary?.(item as never, context).filter(({ lines, badge }) => lines.length || badge),
      isLocked: !!document.pack && !context.app.isEditable && context.user.isHost,
    };
  }

  const tabs = [
    { id: "overview", label: "EA.Form.Overview" },
    { id: "edit", label: "EA.Form.Edit" },
  ];
  return {
    game,
    ...(options.help && { help: options.help }),
    local: () => ({ tab: "overview" }),
    parts: {
      header: { template: "systems/elimination-arc/templates/forms/header.hbs", view: header },
      ...options.parts,
      tabs: {
        template: "systems/elimination-arc/templates/shared/tabs.hbs",
        view: ({ app, local }) => ({ tabs: app.isEditable ? tabsView(tabs, local.tab) : [] }),
      },
      // Always drawn, so that changing tabs loses no unsaved description.
      overview: { template: "systems/elimination-arc/templates/forms/overview.hbs", view: overview },
      edit: {
        tab: "edit",
        template: "systems/elimination-arc/templates/forms/edit.hbs",
        view(context) {
          const { entries, system, form } = formOf(context);
          return { fields: fieldsView(entries, system, [], form) };
        },
      },
    },
    actions: options.actions,
    onOpen(context) {
      const item = itemOn(context());
      const schema = game.items[item.type];
      if (schema) saveForms(context().app.element, item, schema);
    },
  };
}
