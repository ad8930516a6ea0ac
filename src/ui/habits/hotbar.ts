/** Macros for pools and features. Their scripts hold ids and keys as JSON, and never a name. */
import * as v from "valibot";
import { addToHotbar, mayUseScripts } from "../../foundry/interface";
import { t } from "../../foundry/text";
import { attributeName, ATTRIBUTES } from "../../rules/attributes";
import { find, line } from "../../rules/engine/schema";
import { text } from "../../rules/engine/text";
import { findContestant } from "../../rules/state";
import { arc } from "../../table/arc";
import { tableFor } from "../../table/game";
import { say } from "../../table/words";
import { tell } from "./rollers";

const ICONS = {
  physical: "systems/elimination-arc/assets/icons/biceps-red.svg",
  mental: "systems/elimination-arc/assets/icons/brain-blue.svg",
  social: "systems/elimination-arc/assets/icons/conversation-pink.svg",
};

const shortcutSchema = v.object({ actor: line(), item: line(), attribute: line() });

const script = (call: string, ...values: unknown[]) =>
  `game.system.api.${call}(${values.map((value) => JSON.stringify(value)).join(", ")});`;

export async function dropOnHotbar(dropped: unknown, slot: number): Promise<void> {
  if (!mayUseScripts()) return tell(text("EA.Refusal.Hotbar.NoScripts"));
  const shortcut = v.parse(shortcutSchema, dropped);
  const actor = findContestant((await tableFor(arc)).state, shortcut.actor);
  if (!actor) return tell(text("EA.Refusal.NoActor"));
  const item = find(actor.items, shortcut.item);
  const attribute = ATTRIBUTES.find((each) => each === shortcut.attribute);
  const add = (what: string, img: string, command: string) =>
    addToHotbar(slot, { name: t("EA.Hotbar.Macro", { name: actor.name, what }), img, command });
  if (item) await add(item.name, item.img, script("useFeature", actor.id, item.system.key));
  else if (attribute)
    await add(say(attributeName(attribute)), ICONS[attribute], script("check", actor.id, { attribute }));
}
