/** What macros and modules call, as `game.system.api`. It is described in docs/api.md. */
import { holderId, isActor } from "../foundry/documents";
import { checkOdds, readCheck } from "../rules";
import type { Command } from "../rules/engine/command";
import { Refusal } from "../rules/engine/text";
import { arc } from "../table/arc";
import type { FreePoolInput } from "../table/free-pool";
import { games, tableFor } from "../table/game";
import type { Result } from "../table/request";
import { say } from "../table/words";
import type { Preset } from "../ui/check/roll-dialog";

/** Makes a refusal an ordinary error, in the user's language. */
const explaining =
  <Input, Output>(rule: (input: Input) => Output) =>
  (input: Input): Output => {
    try {
      return rule(input);
    } catch (error) {
      throw error instanceof Refusal ? new RangeError(say(error.reason)) : error;
    }
  };

const explained = (result: Result) => (result.ok ? result : { ok: false, reason: say(result.reason) });

/** Anything else, such as the null of a macro run with no token, is an Actor that does not exist. */
const idOf = (actor: unknown): string => (isActor(actor) ? holderId(actor) : typeof actor === "string" ? actor : "");

function gameCalled(id: string) {
  const game = games.get(id);
  if (!game) throw new RangeError(say({ key: "EA.Refusal.UnknownGame", data: { id } }));
  return game;
}

export const api = {
  /** Goes up when the documented API gains something. */
  version: 1,

  rules: { readCheck: explaining(readCheck), checkOdds: explaining(checkOdds) },

  async run(command: Omit<Command, "actor"> & { actor?: Actor.Implementation | string }, { game = arc.id } = {}) {
    const { actor, ...rest } = command;
    return explained(await (await tableFor(gameCalled(game))).run({ ...rest, ...(actor && { actor: idOf(actor) }) }));
  },

  async check(actor: Actor.Implementation | string | null | undefined, preset: Omit<Preset, "actor">): Promise<void> {
    await (await import("../ui/habits/rollers")).checkFor(actor ? idOf(actor) : undefined, { ...preset });
  },

  async useFeature(actor: Actor.Implementation | string, key: string): Promise<void> {
    await (await import("../ui/habits/use-feature")).useFeature(idOf(actor), key);
  },

  async rollPool(input: FreePoolInput) {
    return explained(await (await import("../table/free-pool")).rollFreePool(input));
  },

  async status(actor: Actor.Implementation | string) {
    const [{ statusOf }, table] = await Promise.all([import("./status"), tableFor(arc)]);
    return explaining((id: string) => statusOf(table.state, table.user, id))(idOf(actor));
  },
};
