/** The Roles that We Play, as the table runs it. */
import type { CommandOf } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { inOrder, oneOf, remove, removeWhere } from "../../../rules/engine/schema";
import { text } from "../../../rules/engine/text";
import { guestRules, type CommonCommand } from "../../common/rules/game";
import { allyCommands, sacrificeQuestion } from "./allies";
import { dayCommands } from "./days";
import { healthCommands, unsettled } from "./health";
import { levelCommands } from "./levels";
import { luckRolls, moveCommands } from "./moves";
import { natureCommands } from "./nature";
import { pointCommands } from "./points";
import { knownHealth } from "./profile";
import { rollCommands, rolls } from "./roll";
import { rumourCommands } from "./rumours";
import { skillCommands } from "./skills";
import { confides, slipCommands, slipQuestion } from "./slips";
import { command, sessionOf, type State } from "./state";

/** How many of the things that each traveller has learned are kept from earlier sessions. */
const TIDINGS_KEPT = 20;

export const SIGNALS = ["stop", "slow", "go"] as const;

const safetyCard = command({
  by: "anyone",
  input: { signal: oneOf(SIGNALS) },
  secret: true,
  anonymous: true,
  run({ board }, { signal }, turn) {
    const title = text(`EA.Roles.Safety.${signal}.Card`);
    turn.log(title);
    announce(board, turn, { title, lines: [text(`EA.Roles.Safety.${signal}.Text`)] });
  },
});

const commands = {
  ...natureCommands,
  ...rollCommands,
  ...moveCommands,
  ...healthCommands,
  ...dayCommands,
  ...pointCommands,
  ...levelCommands,
  ...skillCommands,
  ...slipCommands,
  ...rumourCommands,
  ...allyCommands,
  safetyCard,
};

export type RolesCommand = CommandOf<typeof commands> | CommonCommand;

function prune(state: State): void {
  if (!state.secrets) return;
  const { powers, tidings } = state.secrets;
  const isPast = ({ period }: { period: number }) => period < sessionOf(state);
  const seen = new Map<string, number>();
  removeWhere(powers, isPast);
  for (const tiding of inOrder(tidings).reverse().filter(isPast)) {
    const count = (seen.get(tiding.to) ?? 0) + 1;
    seen.set(tiding.to, count);
    if (count > TIDINGS_KEPT) remove(tidings, tiding.id);
  }
}

export const rules = guestRules<State>({
  commands,
  questions: { slip: slipQuestion, sacrifice: sacrificeQuestion },
  rolls: [rolls, luckRolls],
  fleeting: ["rolls", "tallies"],
  isOut: (_, { system }) => system.health === "downed" || system.health === "dead",
  barOf: knownHealth,
  endSession: () => [text("EA.Roles.Card.Recharged")],
  due: unsettled,
  confides,
  prune,
});
