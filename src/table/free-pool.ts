import * as v from "valibot";
import { messageWriter } from "../foundry/documents";
import { freePoolInput } from "../rules/check/roll";
import { arc } from "./arc";
import { currentAudience } from "./audience";
import { cardMessage } from "./cards";
import { tableFor } from "./game";
import type { Result } from "./request";

export type FreePoolInput = v.InferInput<v.ObjectSchema<typeof freePoolInput, undefined>>;

/** Rolls dice that belong to no Actor. They change nothing, so only a blind roll, which is sealed, needs a Host. */
export async function rollFreePool(input: FreePoolInput): Promise<Result> {
  const table = await tableFor(arc);
  const command = { ...input, type: "rollBlindPool" } as const;
  const audience = currentAudience();
  const reason = table.refusal(command);
  if (audience.blind || (reason && reason.key !== "EA.Refusal.NoHost")) return table.run(command);

  const { pool, difficulty } = v.parse(v.object(freePoolInput), input);
  const faces = pool ? await arc.roll.rollFaces(pool, 6) : [];
  const stamp = { id: foundry.utils.randomID(), order: 0, period: table.rules.period(table.state) };
  const row = { ...stamp, audience, pool, difficulty, dice: faces.map((face) => ({ face })) };
  const message = cardMessage(arc, "pools", "", row, pool ? [{ faces, sides: 6 }] : []);
  await messageWriter().createDocuments([message], { keepId: true });
  return { ok: true, id: row.id };
}
