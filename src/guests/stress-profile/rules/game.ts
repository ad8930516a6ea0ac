import type { CommandOf } from "../../../rules/engine/command";
import { guestRules, type CommonCommand } from "../../common/rules/game";
import { callOff, checks, meetCheck, stressCheck } from "./checks";
import type { State } from "./schema";
import { fate, giveUp, isSpent, notchesOf, setScene, setStress, stageOf } from "./stress";

const commands = { stressCheck, meetCheck, callOff, setScene, setStress };

export type StressCommand = CommandOf<typeof commands> | CommonCommand;

export const rules = guestRules<State>({
  commands,
  questions: { giveUp, fate },
  rolls: [checks],
  fleeting: ["checks"],
  isOut: (_, profile) => isSpent(profile),
  barOf: (_, profile) => ({ value: notchesOf(profile), max: stageOf(profile).notches }),
  endSession({ board }) {
    board.system.scene = "normal";
    return [];
  },
});
