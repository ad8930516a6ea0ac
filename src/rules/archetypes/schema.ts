import * as v from "valibot";
import { contentFields } from "../content";
import { effectSchema } from "../effects/schema";
import { flag, lenientListOf, line, whole } from "../engine/schema";

export const MAX_LEVEL = 10;

export const archetypeSchema = v.object({
  ...contentFields,
  /** Its name unless given. */
  tag: line(),
  /** One line, for the card on which it is chosen. */
  pitch: line(),
  /** A waiting room, like Bland: it mixes with no other Archetype, and can be left at any time without approval. */
  undecided: flag(),
  effects: lenientListOf(effectSchema),
  /** On a contestant's copy. */
  level: whole(1, 1, MAX_LEVEL),
});

/** A feature names its Archetype, so a level table is whatever features there are, and a Host can add to any. */
export const featureSchema = v.object({
  ...contentFields,
  /** The key of the Archetype that grants it, if any does. */
  archetype: line(),
  level: whole(1, 1, MAX_LEVEL),
  effects: lenientListOf(effectSchema),
});
