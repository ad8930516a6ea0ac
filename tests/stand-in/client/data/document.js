import { DOCUMENTS, LEVELS } from "../../common/documents.js";
import { getProperty } from "../../common/objects.js";
import { mayModify } from "../../common/permissions.js";
import { V14, boot } from "../core/environment.js";
import { Hooks } from "../core/hooks.js";
import { write } from "./backend.js";
import { EmbeddedCollection } from "./collections.js";
import { DataField } from "./field.js";
import { DataModel, TypeDataModel } from "./model.js";

export class EmbeddedCollectionField extends DataField {
  constructor(documentName) {
    super({ required: true, initial: () => [] });
    this.documentName = documentName;
  }
  _cast(list) {
    return Array.from(list, (entry) => entry.toObject?.() ?? entry);
  }
  initialize(sources, parent) {
    return (parent.collections[this.name] ??= new EmbeddedCollection(this.documentName))._sync(sources, parent);
  }
  toObject(collection) {
    return collection.toObject(false);
  }
}

const model = (document) => (document.system instanceof TypeDataModel ? document.system : null);

function checkScope(scope) {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** Storage, permissions and the life cycle. What a document does on screen is in ClientDocument. */
export class Document extends DataModel {
  static CORE_TYPES = ["base"];

  static get metadata() {
    const { collection, embedded = {}, typed = false } = DOCUMENTS[this.documentName];
    return { name: this.documentName, label: this.documentName, collection, embedded, hasTypeData: typed };
  }
  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }
  static get TYPES() {
    return [...this.CORE_TYPES, ...Object.keys(boot.manifest.documentTypes?.[this.documentName] ?? {})];
  }

  _configure({ pack = null }) {
    const hidden = {
      pack: pack ?? this.parent?.pack ?? null,
      collections: {},
      apps: {},
      _initializing: false,
      _sheet: null,
    };
    for (const [key, value] of Object.entries(hidden)) Object.defineProperty(this, key, { value, writable: true });
  }

  _initialize(options) {
    this._initializing = true;
    super._initialize(options);
    this._initializing = false;
    if (game._documentsReady && !this.parent?._initializing) this._safePrepareData();
  }

  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._source._id;
  }
  get uuid() {
    if (this.parent) return `${this.parent.uuid}.${this.documentName}.${this.id}`;
    return `${this.pack ? `Compendium.${this.pack}.` : ""}${this.documentName}.${this.id}`;
  }
  get isEmbedded() {
    return !!this.parent;
  }
  get inCompendium() {
    return !!this.pack;
  }
  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }
  get collection() {
    if (this.parent) return this.parent[this.constructor.metadata.collection];
    return this.compendium ?? game.collections.get(this.documentName);
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError("ClientDocument#prepareData", error, {
        msg: `Failed data preparation for ${this.uuid}.`,
        log: "error",
      });
    }
  }
  prepareData() {
    model(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._safePrepareData());
  }
  prepareDerivedData() {}

  getUserLevel(user = game.user) {
    if (this.pack) return this.compendium.getUserLevel(user);
    const own = this.parent && this.documentName === "Item" ? null : this.ownership;
    const level = own?.[user.id] ?? own?.default ?? LEVELS.INHERIT;
    return level === LEVELS.INHERIT ? (this.parent?.getUserLevel(user) ?? LEVELS.NONE) : level;
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = LEVELS[permission] ?? permission;
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user, action, changes = {}) {
    const parent = (this.parent?.documentName === "Item" && this.parent.parent) || this.parent;
    const context = { source: this._source, changes, parent: parent?._source, actorOf: () => this.actor?._source };
    return mayModify(user._source, action, this.documentName, context);
  }
  static canUserCreate(user) {
    return mayModify(user._source, "create", this.documentName, { source: { author: user.id }, actorOf: () => null });
  }

  static async createDocuments(data = [], operation = {}) {
    return write("create", this.implementation, data, operation);
  }
  static async updateDocuments(updates = [], operation = {}) {
    return write("update", this.implementation, updates, operation);
  }
  static async deleteDocuments(ids = [], operation = {}) {
    return write("delete", this.implementation, ids, operation);
  }
  static async create(data, operation) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  async update(data = {}, operation = {}) {
    const context = Object.assign(operation, { parent: this.parent, pack: this.pack });
    return (await this.constructor.updateDocuments([{ ...data, _id: this.id }], context))[0];
  }
  async delete(operation = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  getEmbeddedCollection(name) {
    const collection = this.collections[this.constructor.metadata.embedded[name] ?? name];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }
  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  async createEmbeddedDocuments(name, data = [], operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }
  async updateEmbeddedDocuments(name, updates = [], operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }
  async deleteEmbeddedDocuments(name, ids = [], operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  clone(data = {}, { save = false, keepId = false, addSource = false, ...context } = {}) {
    const changes = {
      ...data,
      ...(!keepId && { _id: null }),
      ...(addSource && { "_stats.duplicateSource": this.uuid }),
    };
    const copy = super.clone(changes, { pack: this.pack, ...context });
    return save ? this.constructor.create(copy.toObject(), { parent: this.parent, keepId, ...context }) : copy;
  }

  getFlag(scope, key) {
    return getProperty(this.flags[checkScope(scope)], key);
  }
  async setFlag(scope, key, value) {
    return this.update({ [`flags.${checkScope(scope)}.${key}`]: value });
  }
  async unsetFlag(scope, key) {
    const path = `flags.${checkScope(scope)}.${key}`;
    return this.update(V14 ? { [path]: globalThis._del } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }
}

for (const step of ["_preCreate", "_preUpdate", "_preDelete", "_onCreate", "_onUpdate", "_onDelete"]) {
  Document.prototype[step] = function (...args) {
    return model(this)?.[step](...args);
  };
}
