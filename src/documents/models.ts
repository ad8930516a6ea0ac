import { Model } from "../foundry/bases";
import { registerModel } from "../foundry/documents";
import { fieldsFor } from "./fields";
import { storedGames, type StoredGame, type SystemSchema } from "./stored-game";

export const modelFor = (schema: SystemSchema) =>
  class SystemData extends Model<unknown> {
    static override defineSchema() {
      return fieldsFor(schema.entries);
    }
  };

export function registerModels(game: StoredGame): void {
  storedGames.push(game);
  for (const [type, schema] of Object.entries({ ...game.actors, [game.board.type]: game.board.schema }))
    registerModel("Actor", type, modelFor(schema));
  for (const [type, schema] of Object.entries(game.items)) registerModel("Item", type, modelFor(schema));
}
