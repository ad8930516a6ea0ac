import { SYSTEM_ID } from "../foundry/system";
import { gradeOf } from "../rules/check/read";
import { TableRoll, type FaceResult } from "./table-roll";

/** A pool of d6. Its total is the number of Success dice. */
export class CheckRoll extends TableRoll {
  protected static override modifiers = ["cs>=5"];
  protected static override dieOptions = { appearance: { system: SYSTEM_ID, colorset: SYSTEM_ID } };

  protected static override resultFor(face: number): FaceResult {
    return { ...super.resultFor(face), count: Number(gradeOf(face) === "success") };
  }
}
