import { Model } from "../foundry/bases";
import { registerModel } from "../foundry/documents";
import type { Data } from "../foundry/system";
import { whole } from "../rules/engine/schema";
import { fieldsFor } from "./fields";
import { FORMAT, migrateInPlace } from "./migrations";
import { storedGames, type StoredGame, type SystemSchema } from "./stored-game";

export const modelFor = (type: string, schema: SystemSchema) =>
  class SystemData extends Model<unknown> {
    static override defineSchema() {
      return fieldsFor({ ...schema.entries, formatVersion: whole(FORMAT) });
    }

    /** Foundry calls this before it drops the fields that it does not know, and also on partial updates. */
    static override migrateData(source: Data) {
      return migrateInPlace(source, type);
    }
  };

export function registerModels(game: StoredGame): void {
  storedGames.push(game);
  for (const [type, schema] of Object.entries({ ...game.actors, [game.board.type]: game.board.schema }))
    registerModel("Actor", type, modelFor(type, schema));
  for (const [type, schema] of Object.entries(game.items)) registerModel("Item", type, modelFor(type, schema));
}
