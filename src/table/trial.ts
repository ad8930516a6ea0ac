/** Trying a command on the requester's own machine, before it is sent. */
import { sha256 } from "@noble/hashes/sha2.js";
import { hex, utf8 } from "@scure/base";
import { randomFaces } from "../dice/table-roll";
import type { Command, CommandKind } from "../rules/engine/command";
import type { Attempt, DiceWanted } from "../rules/engine/decide";
import { findRecord, recordsOn } from "../rules/engine/records";
import { Deferred, findHolder, type User, type World } from "../rules/engine/world";
import type { Game } from "./game";

/** Keeps the id of a secret command from being worked out by trying each possible input. */
const SALT = hex.encode(crypto.getRandomValues(new Uint8Array(16)));

const hashed = (value: string) => hex.encode(sha256(utf8.decode(value))).slice(0, 16);

/** The same command, given while looking at the same state, gets the same id, and so runs once. */
export function commandId(
  state: World,
  period: number,
  command: Command,
  user: User,
  kind?: Pick<CommandKind<World>, "by" | "secret">,
): string {
  const holders = [state.board, findHolder(state, command.actor ?? "") ?? state.board];
  const revision = Math.max(0, ...holders.flatMap((holder) => recordsOn(state, holder).map(({ order }) => order)));
  const seen = JSON.stringify([
    state.board.id,
    period,
    revision,
    command,
    kind?.by === "anyone" && user.id,
    kind?.secret && SALT,
  ]);
  // A command that names no Actor can still be recorded on one, which leaves the revision as it was. Whoever has seen
  // it carried out, or undone, and gives it again means a new one.
  let id = hashed(seen);
  while (findRecord(state, id)) id = hashed(id);
  return id;
}

/** Stands in for dice when only asking whether a command would be accepted. */
export const placeholderDice: Attempt["dice"] = ({ count, sealed }) => {
  if (sealed) throw new Deferred();
  return new Array<number>(count).fill(1);
};

class DiceNeeded extends Error {
  constructor(readonly wanted: DiceWanted) {
    super();
  }
}

/** Rolls what a command calls for. A roll may depend on the last, so the command is tried again after each. */
export async function rollDice(game: Game, attempt: (dice: Attempt["dice"]) => unknown) {
  const rolled: number[][] = [];
  for (;;) {
    let next = 0;
    try {
      attempt((wanted) => {
        if (wanted.sealed) throw new Deferred();
        if (next === rolled.length && wanted.quiet) rolled.push(randomFaces(wanted.count, wanted.sides));
        const faces = rolled[next++];
        if (!faces) throw new DiceNeeded(wanted);
        return [...faces];
      });
      return rolled;
    } catch (error) {
      if (!(error instanceof DiceNeeded)) throw error;
      rolled.push(await game.roll.rollFaces(error.wanted.count, error.wanted.sides));
    }
  }
}
