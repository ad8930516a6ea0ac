import type { ObjectEntries, ObjectSchema } from "valibot";
import type { Data } from "../foundry/system";

export type SystemSchema = ObjectSchema<ObjectEntries, undefined>;

/** What a game stores. */
export interface StoredGame {
  id: string;
  /** Its one shared document: a hidden Actor with a fixed id, made when first needed. */
  board: { id: string; type: string; schema: SystemSchema };
  actors: Record<string, SystemSchema>;
  items: Record<string, SystemSchema>;
  /** The image of a new document, by type. */
  art: Record<string, string>;
  secrets: SystemSchema;
  settings: SystemSchema;
  /** Goes in front of the names of its settings, so that two games' cannot collide. */
  settingScope?: string;
  /** The shared document's data for a world that has lost it in this period. */
  boardAt?(period: number): Data;
  /** What an Actor's `system` must carry to make sense in another world, given the shared document's. */
  forExport?(board: Data): Data;
}

export const storedGames: StoredGame[] = [];

/** Every game is on, unless whatever offers a choice of games says otherwise at start-up. */
export const gameSwitch: { isOn(id: string): boolean } = { isOn: () => true };

/** A game that is off keeps its data, but is out of sight and never loaded. */
export const isOn = (id: string): boolean => gameSwitch.isOn(id);

export const gamesOn = (): StoredGame[] => storedGames.filter(({ id }) => isOn(id));

/** Whether an Actor or Item type belongs to a game that is off. */
export const isOffType = (type: string): boolean =>
  storedGames.some(({ id, actors, items }) => (type in actors || type in items) && !isOn(id));

export const settingKey = ({ settingScope }: StoredGame, name: string): string =>
  settingScope ? `${settingScope}-${name}` : name;

export const isBoardType = (type: string): boolean => storedGames.some(({ board }) => board.type === type);

export const artFor = (type: unknown): string | undefined =>
  storedGames.map(({ art }) => art[String(type)]).find(Boolean);
