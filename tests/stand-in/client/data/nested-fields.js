// Fields that hold other values.
import { deepClone, isPlainObject } from "../../common/objects.js";
import { DataField } from "./field.js";

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, v]) => [key, change(v, key)]));

function validateEach(entries, fieldOf, options) {
  const failures = [];
  for (const [key, value] of entries) {
    const failure = fieldOf(key).validate(value, options);
    if (failure) failures.push(`${key}: ${failure}`);
  }
  if (failures.length) throw new Error(failures.join("\n"));
}

/** A field that initialises to a function is looked up each time that it is read. */
export function expose(holder, name, value) {
  const descriptor =
    typeof value === "function" ? { get: value, set() {} } : { value, writable: true, enumerable: true };
  Object.defineProperty(holder, name, { ...descriptor, configurable: true });
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  _empty() {
    return {};
  }
  _cast(value) {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlainObject(value) ? value : {};
  }
  _validateType(value) {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }
  initialize(value) {
    return deepClone(value);
  }
}

export class SchemaField extends ObjectField {
  constructor(fields, options, context) {
    super(options, context);
    this.fields = mapValues(fields, (field, name) => {
      if (!(field instanceof DataField))
        throw new Error(`The "${name}" field is not an instance of the DataField class.`);
      return field._adopt(this, name);
    });
  }
  keys() {
    return Object.keys(this.fields);
  }
  values() {
    return Object.values(this.fields);
  }
  entries() {
    return Object.entries(this.fields);
  }
  has(name) {
    return Object.hasOwn(this.fields, name);
  }
  get(name) {
    return this.has(name) ? this.fields[name] : undefined;
  }
  getField(path) {
    const steps = Array.isArray(path) ? path : path.split(".");
    return steps.reduce((field, step) => field?.element ?? field?.fields?.[step], this);
  }
  /** Unknown keys are dropped without a word. */
  _cleanType(data, options) {
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    const inner = { ...options, source: data };
    for (const [name, field] of this.entries()) {
      if (options.partial && !(name in data)) continue;
      data[name] = field.clean(data[name], inner);
      if (data[name] === undefined) delete data[name];
    }
    return data;
  }
  _validateType(data, options) {
    super._validateType(data);
    validateEach(
      this.keys().map((name) => [name, data[name]]),
      (name) => this.fields[name],
      { ...options, source: data },
    );
  }
  _migrate(data) {
    if (isPlainObject(data)) for (const [name, field] of this.entries()) field._migrate(data[name], data);
  }
  initialize(data, model) {
    if (!data) return data;
    const result = {};
    for (const [name, field] of this.entries()) expose(result, name, field.initialize(data[name], model));
    return result;
  }
  toObject(data) {
    return data && mapValues(this.fields, (field, name) => field.toObject(data[name]));
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options = {}, context) {
    super(options, context);
    this.element = element._adopt(this, "element");
  }
  _cleanType(data, options) {
    for (const key of Object.keys(data)) {
      if (this.options.validateKey?.(key) === false) delete data[key];
      else data[key] = this.element.clean(data[key], options);
    }
    return data;
  }
  _validateType(data, options) {
    super._validateType(data);
    validateEach(Object.entries(data), () => this.element, options);
  }
  initialize(data, model) {
    return data && mapValues(data, (value) => this.element.initialize(value, model));
  }
  toObject(data) {
    return data && mapValues(data, (value) => this.element.toObject(value));
  }
}

export class ArrayField extends DataField {
  constructor(element, options, context) {
    super(options, context);
    this.element = element._adopt(this, "element");
  }
  static get _defaults() {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }
  _empty() {
    return [];
  }
  /** An object with numeric keys, as a form submits, becomes the whole array. */
  _cast(value) {
    if (value instanceof Set) return [...value];
    if (!isPlainObject(value)) return Array.isArray(value) ? value : [value];
    const numbered = Object.entries(value).filter(([key]) => /^\d+$/.test(key));
    return Array.from(Object.assign([], Object.fromEntries(numbered)));
  }
  _cleanType(list, options) {
    return list.map((value) => this.element.clean(value, { ...options, partial: false }));
  }
  _validateType(list, options) {
    if (list.length < this.min || list.length > this.max) throw new Error(`cannot have ${list.length} elements`);
    validateEach(list.entries(), () => this.element, options);
  }
  _migrate(list, source) {
    if (Array.isArray(list)) for (const value of list) this.element._migrate(value, source);
  }
  initialize(list, model) {
    return list && list.map((value) => this.element.initialize(value, model));
  }
  toObject(list) {
    return list && Array.from(list, (value) => this.element.toObject(value));
  }
}

export class SetField extends ArrayField {
  initialize(list, model) {
    return list && new Set(super.initialize(list, model));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options, context) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }
  _validateType(data, options) {
    super._validateType(data, options);
    this.model.validateJoint(data);
  }
  _migrate(data) {
    if (isPlainObject(data)) this.model.migrateDataSafe(data);
  }
  initialize(data, parent) {
    return data && new this.model(data, { parent, _trusted: true });
  }
}

/** A document's `system`: its shape comes from the model registered for the document's type. */
export class TypeDataField extends ObjectField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }
  getModelForType(type) {
    return CONFIG[this.documentName].dataModels[type] ?? null;
  }
  _cleanType(data, { source, partial }) {
    return this.getModelForType(source?.type)?.cleanData(data, { partial }) ?? data;
  }
  _validateType(data, { source }) {
    const failure = this.getModelForType(source?.type)?._failureOf(data);
    if (failure) throw new Error(failure);
  }
  _migrate(data, source) {
    const model = isPlainObject(data) && this.getModelForType(source.type);
    if (model) source.system = model.migrateDataSafe(data);
  }
  initialize(data, parent) {
    const model = this.getModelForType(parent._source.type);
    return model ? new model(data, { parent, _trusted: true }) : deepClone(data);
  }
  toObject(value) {
    return value.toObject?.(false) ?? deepClone(value);
  }
}
