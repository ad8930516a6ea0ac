import type { CommandOf } from "../../../rules/engine/command";
import { guestRules, type CommonCommand } from "../../common/rules/game";
import { strike } from "./attacks";
import { characterCommands } from "./characters";
import { edit, proposeEdit } from "./editing";
import { boxesOf, damage, healthCommands, isTakenOut } from "./health";
import { initiativeCommands } from "./initiative";
import { intrigueCommands } from "./intrigue";
import { itemCommands } from "./item-commands";
import { carryMomentum, momentumBreaches, momentumCommands } from "./momentum";
import { move } from "./ranges";
import { consolation, rollCommands, rolls } from "./rolls";
import type { State } from "./schema";
import { buyStunt } from "./stunts";
import { taskCommands } from "./tasks";

const commands = {
  ...characterCommands,
  ...healthCommands,
  ...initiativeCommands,
  ...intrigueCommands,
  ...itemCommands,
  ...momentumCommands,
  ...rollCommands,
  ...taskCommands,
  buyStunt,
  move,
  proposeEdit,
  strike,
};

export type StorypathCommand = CommandOf<typeof commands> | CommonCommand;

export const rules = guestRules<State>({
  commands,
  questions: { consolation, damage, edit },
  rolls: [rolls],
  fleeting: ["rolls", "uses"],
  breaches: momentumBreaches,
  isOut: (_, character) => isTakenOut(character),
  barOf: (_, character) => ({
    value: Math.max(0, boxesOf(character) - character.system.stress),
    max: boxesOf(character),
  }),
  endSession(state, turn) {
    carryMomentum(state, turn);
    return [];
  },
});
