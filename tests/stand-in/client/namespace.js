// The globals: `foundry`, and the few bare names that neither generation deprecates.
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "../common/changes.js";
import * as objects from "../common/objects.js";
import { ApplicationV2, instances } from "./apps/application.js";
import * as coreSheets from "./apps/core-sheets.js";
import { DialogV2 } from "./apps/dialog.js";
import { FilePicker } from "./apps/file-picker.js";
import { HandlebarsApplicationMixin } from "./apps/handlebars.js";
import { DocumentSheetConfig } from "./apps/sheet-config.js";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.js";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.js";
import { Collection } from "./core/collection.js";
import { CONFIG, CONST } from "./core/config.js";
import { V14, onlyIn, strict } from "./core/environment.js";
import { Hooks } from "./core/hooks.js";
import { Localization } from "./core/i18n.js";
import { KeyboardManager } from "./core/keybindings.js";
import * as utils from "./core/utils.js";
import * as uuid from "./core/uuid.js";
import * as collections from "./data/collections.js";
import { Document } from "./data/document.js";
import { DataField } from "./data/field.js";
import { DataModel, DataModelValidationError, TypeDataModel } from "./data/model.js";
import * as nestedFields from "./data/nested-fields.js";
import * as simpleFields from "./data/simple-fields.js";
import { Roll } from "./dice/roll.js";
import * as terms from "./dice/terms.js";
import { ActiveEffect, Actor, Item, PrototypeToken } from "./documents/actor.js";
import { Adventure } from "./documents/adventure.js";
import { ChatMessage } from "./documents/chat-message.js";
import * as combat from "./documents/combat.js";
import { Scene, Token, TokenDocument, canvas } from "./documents/scene.js";
import * as tables from "./documents/tables.js";
import * as world from "./documents/world.js";
import { ChatPopout } from "./sidebar/chat.js";
import { Compendium } from "./sidebar/directories.js";
import { TABS } from "./sidebar/interface.js";
import { SettingsConfig } from "./sidebar/settings.js";
import { DragDrop } from "./ux/drag-drop.js";
import { FormDataExtended } from "./ux/form-data.js";
import * as inputs from "./ux/inputs.js";
import { HTMLProseMirrorElement } from "./ux/prose-mirror.js";
import { HTMLEnrichedContentElement, TextEditor } from "./ux/text-editor.js";
import { Tour } from "./ux/tour.js";

const documents = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Item,
  Scene,
  TokenDocument,
  ...combat,
  ...tables,
  ...world,
};
const operators = { DataFieldOperator, ForcedDeletion, ForcedReplacement };

const tree = {
  CONST,
  abstract: { DataModel, Document, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    elements: { HTMLProseMirrorElement },
    fields: { ...inputs },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    settings: { SettingsConfig },
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { apps: { ChatPopout, Compendium }, tabs: TABS },
    ux: { DragDrop, FormDataExtended, TextEditor },
  },
  canvas: { placeables: { Token } },
  data: {
    PrototypeToken,
    fields: { DataField, ...simpleFields, ...nestedFields },
    validation: { DataModelValidationError },
    ...(V14 && { operators }),
  },
  dice: { Roll, terms: { ...terms } },
  documents: { ...documents, collections: { ...collections } },
  helpers: { Hooks, Localization, interaction: { KeyboardManager } },
  nue: { Tour },
  utils: { ...objects, ...utils, ...uuid, Collection, equals: objects.objectsEqual },
};
onlyIn(13, tree.utils, "objectsEqual");
onlyIn(14, tree.utils, "equals", "isPlainObject");

function guard(name, members) {
  const guarded = Object.entries(members).map(([key, value]) => [
    key,
    value !== CONST && objects.isPlainObject(value) ? guard(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(guarded), ["operators"]);
}

export function defineGlobals() {
  const { Setting: _setting, ...bare } = documents;
  const { fromUuid, fromUuidSync } = uuid;
  const getDocumentClass = (name) => CONFIG[name].documentClass;
  Object.assign(globalThis, bare, {
    foundry: guard("foundry", tree),
    CONFIG,
    CONST,
    Hooks,
    Roll,
    canvas,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  if (V14) Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: (value) => new ForcedReplacement(value) });

  for (const cls of Object.values(documents)) CONFIG[cls.documentName].documentClass = cls;
  Object.assign(CONFIG.Dice, { rolls: [Roll], terms: { d: terms.Die }, termTypes: { ...terms } });
  CONFIG.ui = Object.fromEntries(Object.values(TABS).map((tab) => [tab.tabName, tab]));
  CONFIG.ux = strict("CONFIG.ux", { DragDrop, FilePicker, TextEditor });
  DocumentSheetConfig.registerSheet(world.JournalEntry, "core", coreSheets.JournalEntrySheet);
  DocumentSheetConfig.registerSheet(world.Macro, "core", coreSheets.MacroConfig);
  DocumentSheetConfig.registerSheet(tables.RollTable, "core", coreSheets.RollTableSheet);
  DocumentSheetConfig.registerSheet(Adventure, "core", coreSheets.AdventureImporterV2);
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  customElements.define("enriched-content", HTMLEnrichedContentElement);
}
