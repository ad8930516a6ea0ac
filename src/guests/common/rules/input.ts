/** Reading what a guest's commands are given. */
import * as v from "valibot";
import { find, id, typedText } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import type { GuestState } from "./schema";

export const optionalId = v.optional(v.union([v.literal(""), id]), "");
export const optionalText = (max?: number) => v.optional(typedText(max), "");

/** Refuses a blank in the name of the field `label`. */
export const filled = (value: string, label: string): string =>
  value || refuse("EA.Refusal.Blank", { field: text(label) });

export const actorIn = <S extends GuestState>(state: S, actor: string) =>
  (find(state.actors, actor) ?? refuse("EA.Refusal.NoActor")) as S["actors"][string];
