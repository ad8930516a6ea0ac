// CONST and CONFIG. Classes are added by the namespace, once they exist.
import { DOCUMENTS, LEVELS, ROLES, WORLD_DOCUMENTS } from "../../common/documents.js";
import { V14, strict } from "./environment.js";

export const CONST = strict("CONST", {
  ALL_DOCUMENT_TYPES: Object.keys(DOCUMENTS),
  WORLD_DOCUMENT_TYPES: WORLD_DOCUMENTS,
  BASE_DOCUMENT_TYPE: "base",
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  SORT_INTEGER_DENSITY: 100000,
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES: ROLES,
  ...(V14
    ? { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }
    : { DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" } }),
});

const MODES = [
  ["public", "Public", "fa-globe"],
  ["gm", "Private to Gamemasters", "fa-user-secret"],
  ["blind", "Blind to Gamemasters", "fa-eye-slash"],
  ["self", "Only to self", "fa-user"],
  ...(V14 ? [["ic", "Public, in character", "fa-masks-theater"]] : []),
];

/** The roll modes under this generation's names. */
export const modes = Object.fromEntries(
  MODES.map(([id, label, icon]) => [V14 ? id : `${id}roll`, { label, icon: `fa-solid ${icon}` }]),
);

const documentConfig = ({ typed }) => ({
  sheetClasses: {},
  compendiumIndexFields: [],
  ...(typed && { dataModels: {}, typeLabels: {}, typeIcons: {} }),
});

export const CONFIG = strict("CONFIG", {
  ...Object.fromEntries(Object.entries(DOCUMENTS).map(([name, kind]) => [name, documentConfig(kind)])),
  debug: { hooks: false },
  Dice: strict("CONFIG.Dice", { randomUniform: () => Math.random(), ...(V14 ? {} : { rollModes: modes }) }),
  TextEditor: { enrichers: [] },
  fontDefinitions: {},
  sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
  specialStatusEffects: { DEFEATED: "dead" },
  statusEffects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }],
});

CONFIG.Actor.trackableAttributes = {};
CONFIG.Combat.initiative = { formula: null, decimals: 2 };
CONFIG.ChatMessage.batchSize = 100;
if (V14) CONFIG.ChatMessage.modes = modes;
