/** Pieces that the sheet, the panel, the dialog and the card share. */
import { currentFight, holderIdOf } from "../../../foundry/combat";
import { signed, t } from "../../../foundry/text";
import { owns } from "../../../rules/engine/world";
import { say } from "../../../table/words";
import { button } from "../../../ui/shared/buttons";
import type { Context } from "../../../ui/shared/context";
import { give } from "../../../ui/shared/give";
import { byName } from "../../common/rules/lists";
import { isKnown } from "../../common/ui/views";
import type { StorypathCommand } from "../rules/game";
import { actingIn, candidatesFor } from "../rules/initiative";
import type { Attribute } from "../rules/item-schema";
import { priceWords } from "../rules/items";
import type { Character, Modifier, State } from "../rules/schema";

export type PathContext<Local = object> = Context<Local, State, StorypathCommand>;

/** What a roll starts from. The dialog fills in the rest. */
export type Preset = Partial<Extract<StorypathCommand, { type: "roll" }>> & { actor: string };

export const presetFor = (preset: Preset): string => JSON.stringify(preset);
export const commandText = (command: Partial<StorypathCommand>): string => JSON.stringify(command);

export const rollActions = {
  roll: async (_: unknown, { dataset }: HTMLElement, { shiftKey }: MouseEvent) =>
    (await import("./dialog")).startRoll(JSON.parse(dataset.preset ?? "") as Preset, shiftKey),
};

/** Gives a form's command, and empties its text box once that is accepted. */
export async function submit({ table, local }: PathContext, { dataset }: HTMLElement): Promise<void> {
  const { ok } = await give(table, JSON.parse(dataset.send ?? "") as StorypathCommand);
  if (ok) foundry.utils.setProperty(local, dataset.clear ?? "", "");
}

export const TURN = "systems/elimination-arc/templates/guests/storypath/turn.hbs";
export const OPTIONS = "systems/elimination-arc/templates/guests/storypath/options.hbs";

export const attributeName = (attribute: Attribute): string => t(`EA.Storypath.Form.Choice.attribute.${attribute}`);

export function arenaOf(attribute: Attribute): string {
  if (["intellect", "cunning", "resolve"].includes(attribute)) return "mental";
  return ["might", "dexterity", "stamina"].includes(attribute) ? "physical" : "social";
}

export const amountText = ({ kind, amount }: Pick<Modifier, "kind" | "amount">): string =>
  t(`EA.Storypath.Amount.${kind}`, { signed: signed(amount), count: Math.abs(amount) });

/** Data for the `ea-modifiers` partial. */
export const modifiersView = (modifiers: Modifier[]) =>
  modifiers.map((modifier) => ({
    source: say(modifier.source),
    text: amountText(modifier),
    helps: (modifier.kind === "complication") === modifier.amount < 0,
  }));

export const priceText = (cost: Parameters<typeof priceWords>[0]): string[] => priceWords(cost).map(say);

const fighters = () => currentFight()?.turns ?? [];

export const nameFor = (context: PathContext, character: Character): string =>
  isKnown(context, character) ? character.name : t("EA.Guests.Unseen");

/** The characters that this user knows of. While there is an encounter, those in it come first. */
export function castOf(context: PathContext): Character[] {
  const fighting = fighters().map(holderIdOf);
  const rank = ({ id }: Character) => Number(fighting.includes(id));
  return Object.values(context.state.actors)
    .filter((each) => isKnown(context, each))
    .sort((a, b) => rank(b) - rank(a) || byName(a, b));
}

export const isFighting = ({ id }: Character): boolean => fighters().some((each) => holderIdOf(each) === id);

/** Data for the turn partial, for the user whose character is acting. */
export function turnView(context: PathContext) {
  const { state, table, user } = context;
  const acting = actingIn(state);
  if (!acting || !owns(user, acting)) return null;
  const { candidates, nextRound } = candidatesFor(state, acting);
  const hasChoice = candidates.length > 1;
  return {
    actor: acting.id,
    title: t("EA.Storypath.Turn.Title", { name: acting.name }),
    prompt: hasChoice && t(nextRound ? "EA.Storypath.Turn.PickOpener" : "EA.Storypath.Turn.Pick"),
    picks: candidates.map((each) =>
      button(
        table,
        { type: "endTurn", actor: acting.id, next: each.id },
        hasChoice ? nameFor(context, each) : t("EA.Storypath.Turn.End"),
      ),
    ),
  };
}
