import type { TableRoll } from "../dice/table-roll";
import { describe } from "../documents/describe";
import { fieldFor } from "../documents/fields";
import { registerModels } from "../documents/models";
import { isOn, settingKey, type StoredGame } from "../documents/stored-game";
import { registerSetting } from "../foundry/settings";
import { t } from "../foundry/text";
import type { Command, Rules } from "../rules/engine/command";
import type { World } from "../rules/engine/world";
import type { Table } from "./table";

/** A game that the table can run. This much is loaded at start-up; its rules come with their first use. */
export interface Game<S extends World = World, C extends Command = Command> extends StoredGame {
  roll: typeof TableRoll;
  /** The maps in `system` whose rows each have a chat card, besides notes and questions. Rows have an `audience`. */
  cards: string[];
  /** The UUID of a rules journal for all its windows to link to, if they name no page of their own. */
  journal?: string;
  /** More fields for its state, and the names of the documents that they are read from. */
  surroundings?: { documents: string[]; read(): object };
  loadRules(): Promise<Rules<S>>;
  /** Never set: it carries the type of the game's commands. */
  commandType?: C;
}

export const games = new Map<string, Game>();

export function registerGame(game: Game): void {
  games.set(game.id, game);
  registerModels(game);
  CONFIG.Dice.rolls.push(game.roll);
  for (const [name, schema] of Object.entries(game.settings.entries)) {
    const key = settingKey(game, name);
    const { initial, options } = describe(schema);
    const choices = options && Object.fromEntries(options.map((each) => [each, `EA.Setting.${key}.${String(each)}`]));
    registerSetting(key, {
      name: `EA.Setting.${key}.Name`,
      hint: `EA.Setting.${key}.Hint`,
      scope: "world",
      config: isOn(game.id),
      default: initial,
      ...(choices ? { type: String, choices } : { type: fieldFor(schema) }),
    });
  }
}

const tables = new Map<string, Promise<Table>>();

/** A game's table, with its rules and its library loaded. */
export function tableFor<S extends World, C extends Command>(game: Game<S, C>): Promise<Table<S, C>> {
  if (!isOn(game.id)) return Promise.reject(new RangeError(t("EA.Refusal.GameOff")));
  const table = tables.get(game.id) ?? import("./table").then(({ Table }) => Table.open<World, Command>(game));
  tables.set(game.id, table);
  // A download that failed is tried again on the next use.
  table.catch(() => tables.delete(game.id));
  return table as unknown as Promise<Table<S, C>>;
}
