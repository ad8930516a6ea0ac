import type { CommandOf } from "../../../rules/engine/command";
import { guestRules, type CommonCommand } from "../../common/rules/game";
import { callOff, meetCheck, stressCheck } from "./checks";
import type { State } from "./schema";
import { fate, giveUp, isSpent, setScene, setStress } from "./stress";

const commands = { stressCheck, meetCheck, callOff, setScene, setStress };

export type StressCommand = CommandOf<typeof commands> | CommonCommand;

export const rules = guestRules<State>({
  commands,
  questions: { giveUp, fate },
  fleeting: ["checks"],
  isOut: (_, profile) => isSpent(profile),
  endSession({ board }) {
    board.system.scene = "normal";
    return [];
  },
});
