import * as v from "valibot";

/** Something to be said in each reader's own language: a language key and what fills its placeholders. */
export interface Text {
  key: string;
  data?: Record<string, Words | number | Words[]>;
}

/** A `Text`, or a plain string for what a user wrote, such as a name. */
export type Words = Text | string;

export const text = (key: string, data?: Text["data"]): Text => (data ? { key, data } : { key });

export const wordsSchema = v.custom<Words>(
  (value) => typeof value === "string" || v.is(v.object({ key: v.string() }), value),
);

/** Why the rules will not do something. */
export class Refusal extends Error {
  constructor(readonly reason: Text) {
    super(reason.key);
  }
}

export function refuse(key: string, data?: Text["data"]): never {
  throw new Refusal(text(key, data));
}

/** The reason that `attempt` is refused, or null if it goes through. */
export function refusalOf(attempt: () => unknown): Text | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}
