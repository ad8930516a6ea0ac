// Who may write what, on plain data. The server enforces it; the client asks it for canUserModify.
import { LEVELS, ROLES, hasPermission } from "./documents.js";

const has = (permission) => (user) => hasPermission(user, permission);
const only = (changes, keys) => Object.keys(changes ?? {}).every((key) => key === "_id" || keys.includes(key));

function owns(user, source, parent) {
  const level = source?.ownership?.[user._id] ?? source?.ownership?.default ?? LEVELS.INHERIT;
  return level === LEVELS.INHERIT ? !!parent && owns(user, parent) : level >= LEVELS.OWNER;
}

const owner = (user, { source, parent }) => owns(user, source, parent);
const parentOwner = (user, { parent }) => owns(user, parent);
const actorOwner = (user, { source, actorOf }) => owns(user, actorOf(source));
const author = (user, { source, changes }) => source.author === user._id && (changes?.author ?? user._id) === user._id;
const ownSetting = (user, { source }) => source.user === user._id;
const self = (user, { source, changes }) =>
  source._id === user._id && !("role" in changes) && !("permissions" in changes);

const RULES = {
  Actor: { create: has("ACTOR_CREATE"), update: owner },
  ChatMessage: { create: author, update: author, delete: author },
  Combat: { update: (_user, { changes }) => only(changes, ["round", "turn"]) },
  Combatant: {
    create: actorOwner,
    update: (user, context) =>
      actorOwner(user, context) && only(context.changes, ["initiative", "flags", "defeated", "system"]),
  },
  Item: { create: has("ITEM_CREATE"), update: owner, delete: owner },
  JournalEntry: { create: has("JOURNAL_CREATE"), update: owner, delete: owner },
  JournalEntryPage: { create: parentOwner, update: owner, delete: owner },
  Macro: { create: author, update: owner, delete: owner },
  RollTable: { update: owner },
  Setting: { create: ownSetting, update: ownSetting, delete: ownSetting },
  Token: { update: actorOwner },
  User: { update: self },
};

/** `context` is `{source, changes, parent, actorOf}`, where `parent` is the ancestor that holds the ownership. */
export function mayModify(user, action, documentName, context) {
  if (user.role >= ROLES.ASSISTANT) return true;
  if (context.parent && ["Item", "ActiveEffect", "TableResult"].includes(documentName))
    return parentOwner(user, context);
  if (Object.keys(context.changes?.ownership ?? {}).some((id) => id !== user._id)) return false;
  return RULES[documentName]?.[action]?.(user, context) ?? false;
}
