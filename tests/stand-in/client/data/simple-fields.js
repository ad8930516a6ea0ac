// Fields that hold one value.
import { createCheckboxInput, createNumberInput, createSelectInput, createTextInput, optionsOf } from "../ux/inputs.js";
import { DataField } from "./field.js";

const choicesOf = ({ choices }) => (typeof choices === "function" ? choices() : choices);

function checkChoice(field, value) {
  const choices = choicesOf(field);
  if (!choices || (Array.isArray(choices) ? choices.includes(value) : String(value) in choices)) return;
  throw new Error(`${value} is not a valid choice`);
}

function choiceInput(field, config) {
  const choices = config.choices ?? choicesOf(field);
  if (!choices && !config.options) return null;
  const listed = Array.isArray(choices) ? Object.fromEntries(choices.map((choice) => [choice, choice])) : choices;
  const blank = field.blank || !field.required ? "" : undefined;
  return createSelectInput({ blank, ...config, options: config.options ?? optionsOf(listed, config) });
}

export class AnyField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }
  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
  _toInput(config) {
    return createCheckboxInput(config);
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }
  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }
  _cleanType(value) {
    return Math.min(Math.max(this.integer ? Math.round(value) : value, this.min ?? -Infinity), this.max ?? Infinity);
  }
  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    checkChoice(this, value);
  }
  _toInput(config) {
    const { min, max, step = this.integer ? 1 : "any" } = this;
    const select = choiceInput(this, { ...config, dataset: { ...config.dataset, dtype: "Number" } });
    return select ?? createNumberInput({ min, max, step, ...config });
  }
}

export class StringField extends DataField {
  constructor(options = {}, context) {
    super(options, context);
    if (this.choices) Object.assign(this, { blank: options.blank ?? false, nullable: options.nullable ?? false });
  }
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }
  _empty() {
    return this.blank ? "" : undefined;
  }
  clean(value, options) {
    if (typeof value === "string" && this.trim) value = value.trim();
    return value === "" && !this.blank && this.nullable ? null : super.clean(value, options);
  }
  _cast(value) {
    return String(value);
  }
  validate(value, options) {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return super.validate(value, options);
  }
  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    checkChoice(this, value);
  }
  _toInput(config) {
    return choiceInput(this, config) ?? createTextInput(config);
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  _toInput(config) {
    return customElements.get("prose-mirror").create(config);
  }
}

class OptionalText extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

const EXTENSIONS = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$|^data:image\//i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends OptionalText {
  constructor(options = {}, context) {
    super(options, context);
    this.categories = options.categories;
    if (!this.categories?.length) throw new Error("The categories of a FilePathField must be keys of FILE_CATEGORIES");
  }
  _validateType(value) {
    if (!this.categories.some((kind) => EXTENSIONS[kind].test(value)))
      throw new Error("does not have a valid file extension");
  }
}

export class ColorField extends OptionalText {
  _validateType(value) {
    if (!/^#[0-9a-f]{6}$/i.test(value)) throw new Error("must be a valid color string");
  }
  /** Foundry hands out a Color, not a string. */
  initialize(css) {
    return css && Object.assign(Object(parseInt(css.slice(1), 16)), { css, toString: () => css, toJSON: () => css });
  }
  toObject(value) {
    return value?.css ?? value;
  }
}

export class DocumentIdField extends OptionalText {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  _cast(value) {
    return value._id ?? String(value);
  }
  _validateType(value) {
    if (!/^[a-zA-Z0-9]{16}$/.test(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class ForeignDocumentField extends DocumentIdField {
  constructor(model, options = {}, context) {
    super(options, context);
    Object.assign(this, { model, idOnly: options.idOnly ?? false });
  }
  initialize(id, holder) {
    if (this.idOnly) return id;
    return () =>
      (holder?.pack ? game.packs.get(holder.pack).folders : game.collections.get(this.model.documentName))?.get(id) ??
      null;
  }
  toObject(value) {
    return value?._id ?? value;
  }
}

export class DocumentUUIDField extends OptionalText {
  static get _defaults() {
    return { ...super._defaults, required: true, type: undefined };
  }
  _validateType(value) {
    const [, type] = /(?:^|\.)([A-Za-z]+)\.[a-zA-Z0-9]{16}$/.exec(value) ?? [];
    if (!CONST.ALL_DOCUMENT_TYPES.includes(type)) throw new Error("must be a valid UUID");
    if (this.type && type !== this.type) throw new Error(`must be the UUID of a document of type ${this.type}`);
  }
}

export class JSONField extends StringField {
  static get _defaults() {
    return { ...super._defaults, blank: false, trim: false };
  }
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  _validateType(value) {
    JSON.parse(value);
  }
  initialize(value) {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
  toObject(value) {
    return JSON.stringify(value);
  }
}
