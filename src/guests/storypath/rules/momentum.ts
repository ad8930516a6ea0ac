/** The players' shared pool. It is a sum of entries, so undoing one gain leaves the others standing. */
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { sum, typedNumber } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { command } from "./characters";
import type { State } from "./schema";

export const MAX_MOMENTUM = 12;

export const momentumOf = ({ board }: State): number =>
  sum(Object.values(board.system.momentum).map(({ amount }) => amount));

function enter({ board }: State, amount: number, turn: Turn): void {
  if (amount) board.system.momentum[turn.newId()] = { amount };
}

/** Adds as much as the pool has room for, and says how much that was. */
export function gainMomentum(state: State, wanted: number, turn: Turn): Words {
  const count = Math.min(wanted, MAX_MOMENTUM - momentumOf(state));
  enter(state, count, turn);
  return text(count < wanted ? "EA.Storypath.GainedToCap" : "EA.Storypath.Gained", { count });
}

export function spendMomentum(state: State, cost: number, turn: Turn): void {
  const held = momentumOf(state);
  if (cost > held) refuse("EA.Storypath.Refusal.Momentum", { cost, held });
  enter(state, -cost, turn);
}

/** Keeps the balance as one entry, so that the pool does not grow with the number of sessions. */
export function carryMomentum(state: State, turn: Turn): void {
  const held = momentumOf(state);
  state.board.system.momentum = {};
  enter(state, held, turn);
}

export const momentumBreaches = (state: State): string[] =>
  momentumOf(state) < 0 || momentumOf(state) > MAX_MOMENTUM ? [state.board.id] : [];

const setMomentum = command({
  by: "host",
  input: { momentum: typedNumber("EA.Storypath.Momentum", 0, MAX_MOMENTUM) },
  run(state, { momentum }, turn) {
    if (momentum === momentumOf(state)) refuse("EA.Refusal.NoChange");
    enter(state, momentum - momentumOf(state), turn);
    turn.log(text("EA.Storypath.Log.Momentum", { count: momentum }));
  },
});

const endArc = command({
  by: "host",
  input: {},
  run({ board }, _, turn) {
    board.system.momentum = {};
    const title = text("EA.Storypath.ArcEnded");
    announce(board, turn, { title, lines: [text("EA.Storypath.Emptied")] });
    turn.barrier();
    turn.log(title);
  },
});

export const momentumCommands = { setMomentum, endArc };
