/** Writes changes of the state to Foundry's documents, and checks that each write landed. */
import { actorFor, actorWriter, itemWriter, update } from "../foundry/documents";
import type { Data } from "../foundry/system";
import { t } from "../foundry/text";
import { deletion, replacement } from "../foundry/version";
import { applyChanges } from "../rules/engine/apply";
import { diff, type Change } from "../rules/engine/changes";
import { findHolder, holderAt, type Holder, type Item, type World } from "../rules/engine/world";

/**
 * Foundry resolves quietly when a write is cancelled or fails validation. `diff: false` makes that the only silence.
 * Each write needs options of its own, since Foundry fills them in, `parent` included.
 */
export const forced = () => ({ diff: false });

export async function landing(expected: unknown[], write: () => Promise<unknown[]>): Promise<void> {
  if (expected.length && (await write()).filter(Boolean).length < expected.length)
    throw new Error("Foundry did not save a document.");
}

const itemData = ({ id, ...item }: Item): Data => ({ ...structuredClone(item), _id: id });

const actorData = ({ id, items, img, ...actor }: Holder): Data => ({
  ...structuredClone(actor),
  ...(img && { img }),
  _id: id,
  items: Object.values(items).map(itemData),
});

const updateData = (changes: Change[]): Data =>
  Object.fromEntries(
    changes.map(({ path, after }) => (after === undefined ? deletion(path) : [path.join("."), structuredClone(after)])),
  );

/** Sorts the changes to a map of documents into new ones, deleted ones and edits. */
function sorted<D extends { id: string }>(before: Record<string, D>, after: Record<string, D>, ids: string[]) {
  const created = ids.flatMap((id) => (before[id] ? [] : (after[id] ?? [])));
  const deleted = ids.filter((id) => before[id] && !after[id]);
  const edited = ids.flatMap((id) => {
    const [was, is] = [before[id], after[id]];
    return was && is && was !== is ? [{ was, is }] : [];
  });
  return { created, deleted, edited };
}

async function writeItems(was: Holder, is: Holder): Promise<void> {
  if (was.items === is.items) return;
  const parent = actorFor(is.id);
  const { created, deleted, edited } = sorted(was.items, is.items, Object.keys({ ...was.items, ...is.items }));
  const updates = edited.flatMap((item) => {
    const changes = diff(item.was, item.is);
    return changes.length ? [{ _id: item.is.id, ...updateData(changes) }] : [];
  });
  await landing(created, () => itemWriter().createDocuments(created.map(itemData), { parent, keepId: true }));
  await landing(updates, () => itemWriter().updateDocuments(updates, { parent, ...forced() }));
  await landing(deleted, () => itemWriter().deleteDocuments(deleted, { parent }));
}

function actorUpdate(was: Holder, is: Holder): Data {
  const changes = diff({ ...was, items: null }, { ...is, items: null });
  if (was.type === is.type) return updateData(changes);
  // Foundry changes a type only together with the whole of `system`.
  const [key, system] = replacement(["system"], structuredClone(is.system));
  return { ...updateData(changes.filter(({ path }) => path[0] !== "system")), [key]: system };
}

/** `stored` is what the documents hold now, so that what has already landed is not written again. */
export async function writeChanges(stored: World, changes: Change[]): Promise<void> {
  const next = applyChanges(stored, changes);
  const ids = [...new Set(changes.map(({ path }) => holderAt(stored, path)))];
  const byId = (state: World) =>
    Object.fromEntries(ids.flatMap((id) => findHolder(state, id) ?? []).map((holder) => [holder.id, holder]));
  const before = byId(stored);
  const after = byId(next);
  const { board } = next;
  if (ids.includes(board.id) && !actorFor(board.id)) {
    Reflect.deleteProperty(before, board.id);
    after[board.id] = { ...board, name: t(`TYPES.Actor.${board.type}`) };
  }

  const { created, deleted, edited } = sorted(before, after, ids);
  const updates = edited
    .map(({ was, is }) => ({ actor: actorFor(is.id), data: actorUpdate(was, is) }))
    .flatMap(({ actor, data }) => (actor && Object.keys(data).length ? [{ actor, data }] : []));
  const inWorld = updates.filter(({ actor }) => !actor.isToken).map(({ actor, data }) => ({ _id: actor.id, ...data }));
  const onTokens = updates.filter(({ actor }) => actor.isToken);

  await landing(created, () => actorWriter().createDocuments(created.map(actorData), { keepId: true }));
  await landing(inWorld, () => actorWriter().updateDocuments(inWorld, forced()));
  await landing(onTokens, () => Promise.all(onTokens.map(({ actor, data }) => update(actor, data, forced()))));
  await Promise.all(edited.map(({ was, is }) => writeItems(was, is)));
  await landing(deleted, () => actorWriter().deleteDocuments(deleted));
}
