/** What an ability does when it is used. `perform` carries them out. */
import * as v from "valibot";
import { listOf, oneOf, whole } from "../engine/schema";
import { kind, passiveSchema } from "./passives";

export const DURATIONS = ["check", "scene", "episode"] as const;

export const ACTIONS = [
  kind("sentiment", { amount: whole(1, -99, 99) }),
  kind("destiny", { amount: whole(1, -9, 9) }),
  /** Lends passive effects for a while. "check" lasts until the next check that they could bear on. */
  kind("mark", { until: oneOf(DURATIONS), effects: listOf(passiveSchema) }),
] as const;

export const actionSchema = v.variant("kind", ACTIONS);
export type Action = v.InferOutput<typeof actionSchema>;
