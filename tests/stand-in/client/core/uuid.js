import { DOCUMENTS } from "../../common/documents.js";

export function parseUuid(uuid, { relative } = {}) {
  if (typeof uuid !== "string" || !uuid) return null;
  if (uuid.startsWith(".") && relative) {
    const sibling = uuid.split(".").length === 2;
    return parseUuid(sibling ? relative.uuid.replace(/\.[^.]+$/, uuid) : relative.uuid + uuid);
  }
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [primaryType, primaryId, ...embedded] = parts;
  const collection = pack ? game.packs.get(pack) : game.collections.get(primaryType);
  const [type, id] = parts.slice(-2);
  return { uuid, collection, primaryType, primaryId, documentId: primaryId, embedded, type, id };
}

function descend(document, [name, id, ...rest], invalid) {
  if (!document || !name) return document ?? null;
  if (document.documentName === "Token" && name === "Actor") return descend(document.actor, rest, invalid);
  const field = DOCUMENTS[document.documentName].embedded?.[name];
  return descend(document[field]?.get(id, { invalid }), rest, invalid);
}

export async function fromUuid(uuid, { relative, invalid } = {}) {
  const { collection, primaryId, embedded } = parseUuid(uuid, { relative }) ?? {};
  if (!collection) return null;
  const primary = collection.metadata
    ? await collection.getDocument(primaryId)
    : collection.get(primaryId, { invalid });
  return descend(primary, embedded, invalid);
}

/** A compendium document that is not loaded yields only its index entry. */
export function fromUuidSync(uuid, { relative, invalid, strict = true } = {}) {
  const { collection, primaryId, embedded } = parseUuid(uuid, { relative }) ?? {};
  if (!collection) return null;
  const primary = collection.get(primaryId, { invalid });
  if (primary || !collection.metadata) return descend(primary, embedded, invalid);
  if (embedded.length && strict)
    throw new Error(`${uuid} is embedded in a compendium and cannot be read synchronously.`);
  return embedded.length ? null : (collection.index.get(primaryId) ?? null);
}
