// The kinds of document: the world collection of each, and what each embeds.
export const DOCUMENTS = {
  ActiveEffect: { collection: "effects", typed: true },
  Actor: { collection: "actors", world: true, typed: true, embedded: { Item: "items", ActiveEffect: "effects" } },
  Adventure: { collection: "adventures" },
  ChatMessage: { collection: "messages", world: true, typed: true },
  Combat: { collection: "combats", world: true, typed: true, embedded: { Combatant: "combatants" } },
  Combatant: { collection: "combatants", typed: true },
  Folder: { collection: "folders", world: true },
  Item: { collection: "items", world: true, typed: true, embedded: { ActiveEffect: "effects" } },
  JournalEntry: { collection: "journal", world: true, embedded: { JournalEntryPage: "pages" } },
  JournalEntryPage: { collection: "pages", typed: true },
  Macro: { collection: "macros", world: true },
  RollTable: { collection: "tables", world: true, embedded: { TableResult: "results" } },
  Scene: { collection: "scenes", world: true, embedded: { Token: "tokens" } },
  Setting: { collection: "settings", world: true },
  TableResult: { collection: "results" },
  Token: { collection: "tokens" },
  User: { collection: "users", world: true },
};

export const WORLD_DOCUMENTS = Object.keys(DOCUMENTS).filter((name) => DOCUMENTS[name].world);

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** The lowest role that has each permission in a new world. */
export const PERMISSIONS = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MANUAL_ROLLS: ROLES.TRUSTED,
  MESSAGE_WHISPER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
};

export const hasPermission = (user, permission) =>
  user.permissions?.[permission] ?? user.role >= PERMISSIONS[permission];

export const RELEASES = {
  13: { generation: 13, build: 351, version: "13.351" },
  14: { generation: 14, build: 371, version: "14.371" },
};
