import * as v from "valibot";
import { flag, group, html, line, listOf, mapOf, maybe, oneOf, whole } from "../../../rules/engine/schema";
import { wordsSchema } from "../../../rules/engine/text";
import { audienceSchema, stamped, type Holder } from "../../../rules/engine/world";
import { guestActorFields, guestBoardFields, guestSecretFields, type GuestState } from "../../common/rules/schema";

export const TRAITS = ["first", "second"] as const;
export const ARCHETYPES = ["inControl", "losingIt", "lostIt"] as const;
export const SCENES = ["normal", "critical"] as const;
/** The Notches of all four stages together. */
export const LAST_LOSS = 9;

/** One side of a check. The Host's has no `actor`. Each of its `helps` is worth a die. */
const sideSchema = v.object({ actor: line(), name: line(), helps: listOf(wordsSchema) });
export type Side = v.InferOutput<typeof sideSchema>;

const faces = listOf(v.number());

export const checkSchema = v.object({
  ...stamped,
  audience: audienceSchema,
  stakes: line(),
  scene: oneOf(SCENES),
  keepHighest: flag(),
  own: sideSchema,
  other: sideSchema,
  /** All but the last were ties. There is none while the other profile has yet to answer. */
  throws: listOf(v.object({ own: faces, other: faces })),
  consequences: listOf(wordsSchema),
  calledOff: flag(),
});
export type Check = v.InferOutput<typeof checkSchema>;

const profileSchema = v.object({
  ...guestActorFields,
  traits: group({ first: line(), second: line() }),
  archetypes: group({ inControl: line(), losingIt: line(), lostIt: line() }),
  /** The stage, its Notches and the Archetype all follow from this. */
  losses: whole(0, 0, LAST_LOSS),
  /** The Trait that the player gave up at the first refresh. */
  givenUp: maybe(v.picklist(TRAITS)),
  fate: line(),
  biography: html(),
  checks: mapOf(checkSchema),
});

const boardSchema = v.object({ ...guestBoardFields, scene: oneOf(SCENES) });
const settings = v.object({ keepHighest: flag() });

export const stored = {
  board: { id: "stressProfile000", type: "stressTable", schema: boardSchema },
  actors: { stressProfile: profileSchema },
  items: {},
  secrets: v.object(guestSecretFields),
  settings,
};

export type Profile = Holder<v.InferOutput<typeof profileSchema>>;

export interface State extends GuestState {
  board: Holder<v.InferOutput<typeof boardSchema>>;
  actors: Record<string, Profile>;
  settings: v.InferOutput<typeof settings>;
}
