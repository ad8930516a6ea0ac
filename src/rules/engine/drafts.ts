import { current, freeze, isDraft, type Draft } from "immer";

/** A piece of the state as it stands, for reading only. Reading through a command's draft wraps every object touched. */
export const plain = <T>(value: T): T => (isDraft(value) ? freeze(current(value as Draft<T>)) : value);

const NOT_PLAIN = {};

/** For what commands only read, such as the library. Immer wraps plain objects alone, so it hands this over as it is. */
export const undrafted = <T extends object>(value: T): T =>
  Object.freeze(Object.assign(Object.create(NOT_PLAIN) as object, freeze(value, true)));

/** Derives something once from each frozen value, which cannot change. What it returns is shared, so only read it. */
export function remembered<Value extends object, Result>(derive: (value: Value) => Result): (value: Value) => Result {
  const known = new WeakMap<Value, Result>();
  return (value) => {
    if (!Object.isFrozen(value)) return derive(value);
    if (!known.has(value)) known.set(value, derive(value));
    return known.get(value) as Result;
  };
}
