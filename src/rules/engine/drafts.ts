import { current, isDraft, type Draft } from "immer";

/** A piece of the state as it stands, for reading only. Reading through a command's draft wraps every object touched. */
export const plain = <T>(value: T): T => (isDraft(value) ? current(value as Draft<T>) : value);
