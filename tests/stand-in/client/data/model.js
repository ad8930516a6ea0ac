import { ForcedReplacement, applyDocumentChanges, effectiveChanges, readChange } from "../../common/changes.js";
import { deepClone, expandObject, isEmpty, isPlainObject } from "../../common/objects.js";
import { V14 } from "../core/environment.js";
import { SchemaField, expose } from "./nested-fields.js";

export class DataModelValidationError extends Error {}

/** v14 only warns about the old keys, but they go in v16, so here they are an error. */
function refuseLegacyKeys(changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (/^(-=|==)/.test(key)) throw new Error(`The key "${key}" is deprecated in v14: use foundry.data.operators.`);
    if (isPlainObject(value)) refuseLegacyKeys(value);
  }
}

export function expandChanges(changes) {
  const expanded = expandObject(changes);
  if (V14) refuseLegacyKeys(expanded);
  return expanded;
}

/** An entry of an update, respelled to replace its value whole. */
export function replacing([key, value]) {
  if (readChange(key, value).kind !== "merge" || !value || typeof value !== "object") return [key, value];
  return V14 ? [key, new ForcedReplacement(value)] : [`==${key}`, value];
}

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `_trusted` is the stand-in's own: the data is a part of its parent's source, already cleaned and checked. */
  constructor(data = {}, { parent = null, strict = true, _trusted = false, ...options } = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    this._configure(options);
    Object.defineProperty(this, "_source", { value: _trusted ? data : this._initializeSource(data, options) });
    if (!_trusted) this.validate({ strict });
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema() {
    if (!Object.hasOwn(this, "_schema"))
      Object.defineProperty(this, "_schema", { value: new SchemaField(this.defineSchema()) });
    return this._schema;
  }

  get schema() {
    return this.constructor.schema;
  }

  get invalid() {
    return !!this.constructor._failureOf(this._source);
  }

  _configure() {}

  _initializeSource(data) {
    const plain = data instanceof DataModel ? data.toObject() : deepClone(data);
    return this.constructor.cleanData(this.constructor.migrateDataSafe(plain));
  }

  _initialize() {
    for (const [name, field] of this.schema.entries()) expose(this, name, field.initialize(this._source[name], this));
  }

  reset() {
    this._initialize();
  }

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }

  static migrateData(source) {
    this.schema._migrate(source);
    return source;
  }

  static migrateDataSafe(source) {
    try {
      const migrated = this.migrateData(source, ...(V14 ? [{}] : []));
      if (!migrated) throw new Error("migrateData must return the data.");
      return migrated;
    } catch (error) {
      console.error(`Failed data migration for ${this.name}.`, error);
      return source;
    }
  }

  static validateJoint() {}

  static _failureOf(source) {
    try {
      return this.schema.validate(source) ?? this.validateJoint(source);
    } catch (error) {
      return error.message;
    }
  }

  static _check(source) {
    const failure = this._failureOf(source);
    if (failure) throw new DataModelValidationError(`${this.name} validation errors:\n${failure}`);
    return true;
  }

  validate({ changes, strict = true } = {}) {
    const source = changes ? this._preview(expandChanges(changes)) : this._source;
    return strict ? this.constructor._check(source) : !this.constructor._failureOf(source);
  }

  /** The cleaned source as it would be after the changes. Untouched top-level values are shared with the real one. */
  _preview(changes) {
    const after = { ...this._source };
    const touched = Object.entries(changes).map((entry) => readChange(...entry).key);
    for (const key of touched) after[key] = deepClone(after[key]);
    applyDocumentChanges(this.documentName, after, changes);
    for (const key of touched) {
      after[key] = this.schema.get(key)?.clean(after[key], { source: after });
      if (after[key] === undefined) delete after[key];
    }
    return after;
  }

  updateSource(changes = {}, { dryRun = false, recursive = true, diff = true, _trusted = false } = {}) {
    changes = expandChanges(changes);
    if (!recursive) changes = Object.fromEntries(Object.entries(changes).map(replacing));
    const after = this._preview(changes);
    if (!_trusted) this.constructor._check(after);
    const effective = effectiveChanges(changes, this._source, after, { diff });
    if (dryRun || isEmpty(effective)) return effective;
    for (const key of Object.keys(this._source)) if (!(key in after)) delete this._source[key];
    Object.assign(this._source, after);
    this._initialize();
    return effective;
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject(true);
  }

  clone(data = {}, context = {}) {
    return new this.constructor(this._preview(expandChanges(data)), { parent: this.parent, ...context });
  }

  static fromSource(source, { strict = false, ...context } = {}) {
    return new this(source, { strict, ...context });
  }
}

export class TypeDataModel extends DataModel {
  static get schema() {
    return Object.assign(super.schema, { name: "system" });
  }
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
