/** A game's shared document, and what stands in for it when it is missing. */
import * as v from "valibot";
import { actorFor, actors, holderId, sourceOf } from "../foundry/documents";
import { readSetting, registerSetting, writeSetting } from "../foundry/settings";
import { hooks, inBackground, world, type Data } from "../foundry/system";
import { isBranch } from "../rules/engine/changes";
import { storedGames, type StoredGame } from "./stored-game";

const SETTING = "deletedBoards";

const deleted = () => v.parse(v.fallback(v.record(v.string(), v.string()), {}), readSetting(SETTING));

/** The latest period in which this game's Actors did anything. */
function lastPeriod(game: StoredGame): number {
  const periods = actors()
    .filter(({ type }) => type in game.actors)
    .flatMap((actor) =>
      Object.values(sourceOf(actor).system.log ?? {}).map((record) =>
        isBranch(record) && record.holder === holderId(actor) && record.status !== "undone"
          ? Number(record.period) || 1
          : 1,
      ),
    );
  return Math.max(1, ...periods);
}

/** What can be recovered of a shared document that has gone: all of it if it was deleted in play, else its clock. */
export function lostBoard(game: StoredGame): { system: Data; isWhole: boolean } | undefined {
  if (actorFor(game.board.id)) return undefined;
  const saved = deleted()[game.id];
  if (saved) return { system: JSON.parse(saved) as Data, isWhole: true };
  const period = lastPeriod(game);
  return period > 1 ? { system: game.boardAt?.(period) ?? {}, isWhole: false } : undefined;
}

/** Its `system`, from the document or from what is left of it. Empty in a world where nothing has happened yet. */
export function boardSource(game: StoredGame): Data {
  const board = actorFor(game.board.id);
  return board ? sourceOf(board).system : (lostBoard(game)?.system ?? {});
}

export function registerBoardBackup(): void {
  registerSetting(SETTING, { scope: "world", config: false, type: Object, default: {} });
  const keep =
    (copy: (actor: Actor.Implementation) => string) => (actor: Actor.Implementation, _: Data, userId: string) => {
      const game = storedGames.find(({ board }) => board.id === actor.id);
      if (game && userId === world().user.id && copy(actor) !== (deleted()[game.id] ?? ""))
        inBackground(writeSetting(SETTING, { ...deleted(), [game.id]: copy(actor) }));
    };
  hooks.on(
    "deleteActor",
    keep((actor) => JSON.stringify(sourceOf(actor).system)),
  );
  hooks.on(
    "createActor",
    keep(() => ""),
  );
}
