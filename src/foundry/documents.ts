/**
 * Documents as plain data in and out. Our stored shapes are typed by the rules' schemas, so the type definitions'
 * view of `system` and of update data is set aside here.
 */
import { world, type Data } from "./system";

export interface Source extends Data {
  _id: string;
  type: string;
  name: string;
  img?: string | null;
  ownership?: Record<string, number>;
  system: Data;
}

type Stored = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

/** What is stored, without anything derived. Not to be changed. */
export const sourceOf = (document: Stored): Source => document._source as unknown as Source;

interface Writer<D> {
  createDocuments(data: Data[], options?: Data): Promise<D[]>;
  updateDocuments(updates: Data[], options?: Data): Promise<D[]>;
  deleteDocuments(ids: string[], options?: Data): Promise<D[]>;
}

export const actorWriter = () => CONFIG.Actor.documentClass as unknown as Writer<Actor.Implementation>;
export const itemWriter = () => CONFIG.Item.documentClass as unknown as Writer<Item.Implementation>;
export const messageWriter = () => CONFIG.ChatMessage.documentClass as unknown as Writer<ChatMessage.Implementation>;

/** Resolves with undefined if nothing was written. */
export const update = (document: Stored, changes: Data, options?: Data): Promise<unknown> =>
  (document as unknown as { update(changes: Data, options?: Data): Promise<unknown> }).update(changes, options);

/** Makes an Actor this user's character, unless they have one. */
export async function assignCharacter(actor: Actor.Implementation): Promise<void> {
  const { user } = world();
  if (!user.character) await user.update({ character: actor.id });
}

/** Changes a document that is about to be created. */
export function amend(document: Stored, changes: Data): void {
  (document as unknown as { updateSource(changes: Data): void }).updateSource(changes);
}

export function registerModel(documentName: "Actor" | "Item" | "ChatMessage", type: string, model: unknown): void {
  (CONFIG[documentName].dataModels as Data)[type] = model;
}

export const actors = (): Actor.Implementation[] => world().actors.contents;

/** World Actors that Foundry itself could not load. They are not among `actors`. */
export const invalidActors = (): Actor.Implementation[] =>
  [...world().actors.invalidDocumentIds].map((id) => world().actors.getInvalid(id) as unknown as Actor.Implementation);

/** The Actors of all unlinked tokens, in every scene. */
export const tokenActors = (): Actor.Implementation[] =>
  world().scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap((token) => (token.actorLink ? [] : (token.actor ?? []))),
  );

/** The id by which the rules know an Actor. Unlinked tokens share their Actor's id, so they go by their own. */
export const holderId = ({ id, token }: Actor.Implementation): string =>
  token ? `${String(token.parent?.id)}-${String(token.id)}` : String(id);

export function actorFor(holder: string): Actor.Implementation | undefined {
  const [id = "", token] = holder.split("-");
  return token ? (world().scenes.get(id)?.tokens.get(token)?.actor ?? undefined) : world().actors.get(id);
}

export const speakerFor = (actor: Actor.Implementation): Data =>
  CONFIG.ChatMessage.documentClass.getSpeaker({
    actor: actor as Actor.Stored,
    token: actor.token ?? undefined,
  }) as unknown as Data;

export async function fromDropEvent(event: DragEvent): Promise<unknown> {
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown } | null;
  return typeof data?.uuid === "string" ? fromUuid(data.uuid) : null;
}

export const isItem = (value: unknown): value is Item.Implementation => value instanceof foundry.documents.Item;

export const isActor = (value: unknown): value is Actor.Implementation => value instanceof foundry.documents.Actor;
