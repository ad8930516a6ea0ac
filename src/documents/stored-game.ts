import type { ObjectEntries, ObjectSchema } from "valibot";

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
}

export const storedGames: StoredGame[] = [];

export const isBoardType = (type: string): boolean => storedGames.some(({ board }) => board.type === type);

export const artFor = (type: unknown): string | undefined =>
  storedGames.map(({ art }) => art[String(type)]).find(Boolean);
