import * as v from "valibot";
import { wordsSchema } from "../rules/engine/text";

const MAX_DICE = 5000;

/** A command on its way to the executor. Who sent it is known from the socket, never from here. */
export const requestSchema = v.object({
  game: v.string(),
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  period: v.number(),
  command: v.looseObject({ type: v.string() }),
  /** The faces that the requester rolled, one list for each roll. */
  dice: v.pipe(v.array(v.array(v.pipe(v.number(), v.integer(), v.minValue(1)))), v.maxLength(MAX_DICE)),
  whisper: v.array(v.string()),
  blind: v.boolean(),
});
export type Request = v.InferOutput<typeof requestSchema>;

export const resultSchema = v.variant("ok", [
  v.object({ ok: v.literal(true), id: v.string() }),
  v.object({ ok: v.literal(false), id: v.string(), reason: wordsSchema }),
]);
export type Result = v.InferOutput<typeof resultSchema>;

/** Whether a row was made by the command with this id. */
export const madeBy = (commandId: string, row: { id: string }): boolean => row.id.startsWith(commandId.slice(-12));
