import type { InferOutput } from "valibot";
import type { contestantSchema } from "./contestants/schema";
import { commandsFor } from "./engine/command";
import { questionsFor } from "./engine/questions";
import { find } from "./engine/schema";
import { refuse } from "./engine/text";
import type { Holder, Item, World } from "./engine/world";
import type { ITEM_SCHEMAS } from "./schemas";
import type { seasonSchema, secretsSchema, settingsSchema } from "./season/schema";
import type { teamSchema } from "./teams/schema";

export type ItemType = keyof typeof ITEM_SCHEMAS;
export type ItemOf<Type extends ItemType> = Item<InferOutput<(typeof ITEM_SCHEMAS)[Type]>, Type>;
export type AnyItem = { [Type in ItemType]: ItemOf<Type> }[ItemType];
export type Conflict = ItemOf<"conflict">;
export type Archetype = ItemOf<"archetype">;
export type Feature = ItemOf<"feature">;

/** A player's contestant or one of the Host's rivals. */
export type Contestant = Holder<InferOutput<typeof contestantSchema>, "contestant" | "rival", AnyItem>;
export type Team = Holder<InferOutput<typeof teamSchema>, "team", AnyItem>;

/** All that the rules of Elimination Arc can see. */
export interface State extends World {
  board: Holder<InferOutput<typeof seasonSchema>>;
  actors: Record<string, Contestant | Team>;
  secrets: InferOutput<typeof secretsSchema> | null;
  library: { [Type in ItemType]: Record<string, ItemOf<Type>> };
  settings: InferOutput<typeof settingsSchema>;
}

export const command = commandsFor<State>();
export const question = questionsFor<State>();

const isContestant = (actor?: Contestant | Team): actor is Contestant => !!actor && actor.type !== "team";

/** Every contestant and rival, the eliminated and unlinked tokens too. */
export const contestantsOf = (state: State): Contestant[] => Object.values(state.actors).filter(isContestant);

export function findContestant(state: State, id: string): Contestant | undefined {
  const actor = find(state.actors, id);
  return isContestant(actor) ? actor : undefined;
}

export const contestantOf = (state: State, id: string): Contestant =>
  findContestant(state, id) ?? refuse("EA.Refusal.NoActor");
