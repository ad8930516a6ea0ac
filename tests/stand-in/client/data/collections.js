import { deepClone, getProperty, mergeObject, randomID, setProperty } from "../../common/objects.js";
import { Collection } from "../core/collection.js";
import { request } from "../core/connection.js";
import { Hooks } from "../core/hooks.js";

export class DocumentCollection extends Collection {
  apps = [];
  #invalid = new Map();

  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  get invalidDocumentIds() {
    return new Set(this.#invalid.keys());
  }

  /** Stored data that fails its schema is kept aside, and reported once. */
  _load(source, context = {}) {
    try {
      const document = new this.documentClass(source, context);
      this.#invalid.delete(source._id);
      this.set(source._id, document);
      return document;
    } catch (error) {
      const msg = `Failed to initialize ${this.documentName} [${source._id}]:`;
      if (!this.#invalid.has(source._id)) Hooks.onError("DocumentCollection#_initialize", error, { msg, log: "error" });
      this.#invalid.set(source._id, { source, context });
    }
  }

  getInvalid(id, { strict = true } = {}) {
    const held = this.#invalid.get(id);
    if (!held && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return held && new this.documentClass(held.source, { ...held.context, strict: false });
  }

  get(id, { invalid = false, strict = false } = {}) {
    return invalid && this.#invalid.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }

  delete(id) {
    return this.#invalid.delete(id) || super.delete(id);
  }

  render() {
    for (const app of this.apps) app.render();
  }
}

export class EmbeddedCollection extends DocumentCollection {
  /** Follows the parent's source, keeping the instances that already exist. Each shares its source with the parent. */
  _sync(sources, parent) {
    const before = new Map(this.entries());
    this.clear();
    sources.forEach((source, i) => {
      source._id ??= randomID();
      let document = before.get(source._id);
      if (document) {
        if (document._source !== source) Object.assign(document._source, document._initializeSource(source));
        this.set(source._id, document);
        document._initialize();
      } else document = this._load(source, { parent });
      if (document) sources[i] = document._source;
    });
    return this;
  }

  get documentsByType() {
    const types = Object.fromEntries(this.documentClass.TYPES.map((type) => [type, []]));
    for (const document of this) types[document.type]?.push(document);
    return types;
  }

  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }
}

export class WorldCollection extends DocumentCollection {
  get folders() {
    return new Collection(game.folders.filter(({ type }) => type === this.documentName).map((f) => [f.id, f]));
  }

  fromCompendium(document, { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {}) {
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, updateData = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), { clearFolder: true, ...options });
    return this.documentClass.create(mergeObject(data, updateData), options);
  }
}

export class Users extends WorldCollection {
  get current() {
    return this.get(game.userId);
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class WorldSettings extends WorldCollection {
  getSetting(key, user = null) {
    return this.find((setting) => setting.key === key && setting.user === user);
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }
  get viewed() {
    return this.get(this.viewedId) ?? this.active;
  }
  get current() {
    return this.viewed;
  }
}

export class Actors extends WorldCollection {
  /** The Actors of the viewed scene's unlinked tokens, by token id. */
  get tokens() {
    const unlinked = game.scenes.viewed?.tokens.filter((token) => token.actor?.isToken) ?? [];
    return Object.fromEntries(unlinked.map((token) => [token.id, token.actor]));
  }
}

export class CombatEncounters extends WorldCollection {
  get active() {
    return this.find((combat) => combat.active);
  }
  get viewed() {
    return this.active ?? this.contents.at(-1) ?? null;
  }
}

/** A package's pack. All are locked, as they are when installed. */
export class CompendiumCollection extends DocumentCollection {
  locked = true;
  #indexed = new Set();

  constructor({ index, folders, ...metadata }) {
    super(metadata.type);
    this.metadata = { flags: {}, ownership: { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }, ...metadata };
    this.index = new Collection(index.map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) }]));
    this.folders = new DocumentCollection("Folder");
    for (const folder of folders) this.folders._load(folder, { pack: this.collection });
  }

  get collection() {
    return this.metadata.id;
  }
  get title() {
    return game.i18n.localize(this.metadata.label);
  }
  get ownership() {
    return this.metadata.ownership;
  }
  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user = game.user) {
    const granted = Object.entries({ GAMEMASTER: "OWNER", ...this.ownership }).filter(([role]) => user.hasRole(role));
    return Math.max(0, ...granted.map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level]));
  }

  testUserPermission(user, permission) {
    return user.isGM || this.getUserLevel(user) >= (CONST.DOCUMENT_OWNERSHIP_LEVELS[permission] ?? permission);
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] } = {}) {
    const missing = [...fields, ...CONFIG[this.documentName].compendiumIndexFields].filter(
      (f) => !this.#indexed.has(f),
    );
    if (!missing.length) return this.index;
    for (const source of await request("pack", { pack: this.collection })) {
      for (const field of missing) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(this.index.get(source._id), field, value);
      }
    }
    for (const field of missing) this.#indexed.add(field);
    return this.index;
  }

  async getDocuments(query = {}) {
    const matches = (source) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? wanted.includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    const sources = await request("pack", { pack: this.collection, ids: query._id ? [query._id] : query._id__in });
    const load = (source) => this.get(source._id) ?? this._load(source, { pack: this.collection });
    return sources.filter(matches).map(load).filter(Boolean);
  }

  async getDocument(id) {
    return id ? (this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null) : undefined;
  }

  render() {
    this.apps[0] ??= new foundry.applications.sidebar.apps.Compendium({ collection: this });
    return this.apps[0].render({ force: true });
  }
}
