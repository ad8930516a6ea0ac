import { deepClone } from "../../common/objects.js";
import { unimplemented } from "../core/environment.js";
import { createFormGroup } from "../ux/inputs.js";

/** Cleaning coerces a value; validation then returns a sentence for whatever is still wrong. */
export class DataField {
  constructor(options = {}, { name, parent } = {}) {
    Object.assign(this, { name, parent, options });
    for (const [key, value] of Object.entries(this.constructor._defaults))
      this[key] = key in options ? options[key] : value;
  }

  static get _defaults() {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
    };
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Makes this the child of another field, which can happen only once. */
  _adopt(parent, name) {
    if (this.parent) throw new Error(`The "${name}" field already belongs to some other parent and may not be reused.`);
    return Object.assign(this, { parent, name });
  }

  getInitialValue(data) {
    if (typeof this.initial === "function") return this.initial(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  _empty() {}

  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    value ??= this.getInitialValue(options.source);
    if (value === undefined || value === null) return value;
    const cast = this._cast(value);
    return cast === null ? null : this._cleanType(cast, options);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  validate(value, options = {}) {
    if (value === null) return this.nullable ? undefined : "may not be null";
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    try {
      const invalid = this._validateType(value, options) === false || this.options.validate?.(value, options) === false;
      return invalid ? (this.options.validationError ?? "is not a valid value") : undefined;
    } catch (error) {
      return error.message;
    }
  }

  _validateType() {}

  _migrate() {}

  initialize(value) {
    return value;
  }

  toObject(value) {
    return deepClone(value);
  }

  toInput(config = {}) {
    return this._toInput({ name: this.fieldPath, ...config });
  }

  _toInput() {
    return unimplemented(`${this.constructor.name}#toInput`);
  }

  toFormGroup(groupConfig = {}, inputConfig = {}) {
    const { label = this.label || this.fieldPath, hint = this.hint, input = this.toInput(inputConfig) } = groupConfig;
    return createFormGroup({ ...groupConfig, label, hint, input });
  }
}
