import type { Application } from "../../foundry/bases";
import { actorFor } from "../../foundry/documents";
import { archetypesOf, featuresOf } from "../../rules/archetypes/held";
import { asSeenBy } from "../../rules/contestants/view";
import { text } from "../../rules/engine/text";
import { findContestant } from "../../rules/state";
import { arc } from "../../table/arc";
import { tableFor } from "../../table/game";
import { draftOf } from "../features/form";
import { isForChecks, usagesOf } from "../features/tab";
import { give } from "../shared/give";
import { tell } from "./rollers";

async function showOnSheet(actor: string, item: string): Promise<void> {
  const sheet = actorFor(actor)?.sheet as unknown as Application;
  const tab = sheet.constructor.name === "RivalSheet" ? "moves" : "features";
  await sheet.render({ force: true, local: { tab } });
  const panel = sheet.rendered ? sheet.element.querySelector(`[data-item="${item}"]`) : null;
  panel?.scrollIntoView({ block: "nearest" });
  (
    panel?.querySelector<HTMLElement>(".ea-ability :is(select, input, button)") ?? panel?.querySelector("button")
  )?.focus();
}

/** Uses a feature at once if there is nothing to choose, and otherwise shows it on the sheet. */
export async function useFeature(id: string, key: string): Promise<unknown> {
  const table = await tableFor(arc);
  const context = { table, state: table.state, user: table.user, local: {}, uid: "" };
  const whole = findContestant(table.state, id);
  if (!whole) return tell(text("EA.Refusal.NoActor"));
  const actor = asSeenBy(table.state, table.user, whole);
  const item = [...featuresOf(actor), ...archetypesOf(actor)].find(({ system }) => system.key === key);
  if (!item) return tell(text("EA.Refusal.Hotbar.NoFeature", { name: actor.name, key }));

  const [usage, another] = usagesOf(context, actor, item.id);
  if (usage && !another && !isForChecks(usage.ability.effect) && !usage.ability.effect.prompt) {
    const { needs, command } = draftOf(context, usage);
    if (!needs.length) return give(table, command);
  }
  return showOnSheet(actor.id, item.id);
}
