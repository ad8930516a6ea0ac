// What an update means. Both spellings of "delete" and "replace" are read here; the client refuses the wrong one.
import { DOCUMENTS } from "./documents.js";
import { deepClone, isEmpty, isPlainObject, objectsEqual } from "./objects.js";

const IDENTIFIER = "__$OPERATOR$__";
const VALUE = Symbol("operator value");

export class DataFieldOperator {
  constructor(value) {
    this[VALUE] = DataFieldOperator.get(value);
  }
  static create(value) {
    return new this(value);
  }
  static get(value) {
    return value instanceof DataFieldOperator ? value[VALUE] : value;
  }
  toJSON() {
    return { [IDENTIFIER]: this.constructor.name, value: this[VALUE] };
  }
}
export class ForcedDeletion extends DataFieldOperator {}
export class ForcedReplacement extends DataFieldOperator {}

/** A JSON.parse reviver that brings operators back. */
export const revive = (_key, value) =>
  value?.[IDENTIFIER] ? new { ForcedDeletion, ForcedReplacement }[value[IDENTIFIER]](value.value) : value;

export function readChange(spelled, value) {
  if (spelled.startsWith("-=")) return { key: spelled.slice(2), kind: "delete" };
  if (spelled.startsWith("==")) return { key: spelled.slice(2), kind: "replace", value };
  if (value instanceof ForcedDeletion) return { key: spelled, kind: "delete" };
  if (value instanceof ForcedReplacement) return { key: spelled, kind: "replace", value: value[VALUE] };
  return { key: spelled, kind: "merge", value };
}

/** Objects merge; everything else, arrays too, is replaced whole. */
export function applyChanges(target, changes) {
  for (const entry of Object.entries(changes)) {
    const { key, kind, value } = readChange(...entry);
    if (kind === "delete") delete target[key];
    else if (value === undefined) continue;
    else if (!isPlainObject(value)) target[key] = deepClone(value);
    else target[key] = applyChanges(kind === "merge" && isPlainObject(target[key]) ? target[key] : {}, value);
  }
  return target;
}

/** As applyChanges, but a list of embedded documents merges by id. */
export function applyDocumentChanges(documentName, source, changes) {
  const plain = { ...changes };
  for (const [embeddedName, field] of Object.entries(DOCUMENTS[documentName]?.embedded ?? {})) {
    if (!Array.isArray(plain[field])) continue;
    source[field] ??= [];
    for (const change of plain[field]) {
      const held = change._id && source[field].find(({ _id }) => _id === change._id);
      if (held) applyDocumentChanges(embeddedName, held, change);
      else source[field].push(applyChanges({}, change));
    }
    delete plain[field];
  }
  return applyChanges(source, plain);
}

/** The part of `changes` that is worth sending, holding the cleaned values of `after`. */
export function effectiveChanges(changes, before, after, { diff = true } = {}) {
  const result = {};
  for (const [spelled, given] of Object.entries(changes)) {
    const { key, kind, value } = readChange(spelled, given);
    if (kind === "delete") {
      if (!diff || key in before) result[spelled] = given;
    } else if (!(key in after)) continue;
    else if (kind === "replace") {
      result[spelled] = spelled === key ? new ForcedReplacement(deepClone(after[key])) : deepClone(after[key]);
    } else if ([value, before[key], after[key]].every(isPlainObject)) {
      const nested = effectiveChanges(value, before[key], after[key], { diff });
      if (!isEmpty(nested)) result[key] = nested;
    } else if (!diff || !objectsEqual(before[key], after[key])) result[key] = deepClone(after[key]);
  }
  return result;
}

/** The Actor of an unlinked token: the world's Actor with the token's delta laid over it. */
export function applyDelta(base, delta) {
  const { items = [], effects = [], ...changes } = delta ?? {};
  const set = Object.entries(changes).filter(([key, value]) => value !== null && key !== "_id");
  const actor = applyChanges(deepClone(base), Object.fromEntries(set));
  for (const [field, own] of Object.entries({ items, effects })) {
    const merged = new Map([...(actor[field] ?? []), ...deepClone(own)].map((entry) => [entry._id, entry]));
    actor[field] = [...merged.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}
