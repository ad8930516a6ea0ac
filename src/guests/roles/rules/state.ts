import type { InferOutput } from "valibot";
import { commandsFor, type Turn } from "../../../rules/engine/command";
import { questionsFor } from "../../../rules/engine/questions";
import { refuse } from "../../../rules/engine/text";
import { OWNER, owns, type Holder, type Item } from "../../../rules/engine/world";
import { playersOf } from "../../common/rules/audience";
import { actorIn } from "../../common/rules/input";
import type { GuestState } from "../../common/rules/schema";
import type * as schemas from "./schema";

type Stored<Name extends keyof typeof schemas & `${string}Schema`> = InferOutput<(typeof schemas)[Name]>;

export type Role = Item<Stored<"roleSchema">, "role">;
export type Ability = Role["system"]["abilities"][number];
export type Stats = Role["system"]["stats"];
export type Traveller = Holder<Stored<"travellerSchema">, "traveller">;
export type Extra = Holder<Stored<"extraSchema">, "extra">;
export type Being = Traveller | Extra;
export type Roll = Stored<"rollSchema">;
/** One side of a roll. */
export type Throw = Roll["own"];
export type Modifier = Throw["modifiers"][number];
export type Blow = NonNullable<Roll["blow"]>;
export type Secrets = Stored<"secretsSchema">;
export type Nature = Secrets["natures"][string];

export interface State extends GuestState {
  board: Holder<Stored<"sagaSchema">>;
  actors: Record<string, Being>;
  secrets: Secrets | null;
  library: { role: Record<string, Role> };
  settings: Stored<"settingsSchema">;
}

export const command = commandsFor<State>();
export const question = questionsFor<State>();

export const sessionOf = (state: State): number => state.board.system.session;

export const beingOf = actorIn<State>;

export function travellerOf(state: State, id: string): Traveller {
  const actor = beingOf(state, id);
  return actor.type === "traveller" ? actor : refuse("EA.Roles.Refusal.NotTraveller", { name: actor.name });
}

export const travellersOf = (state: State): Traveller[] =>
  Object.values(state.actors).filter((actor) => actor.type === "traveller");

/** The living travellers that players play. */
export const partyOf = (state: State): Traveller[] =>
  travellersOf(state).filter((each) => each.system.health !== "dead" && playersOf(state, each).length);

/** The ownership of something that is to answer to the same players. */
export const ownersOf = (state: State, actor: Being): Record<string, number> =>
  Object.fromEntries(playersOf(state, actor).map(({ id }) => [id, OWNER]));

export function assertOwner({ user }: Turn, actor: Being): void {
  if (!owns(user, actor)) refuse("EA.Refusal.NotOwner", { name: actor.name });
}
