import { flag, html, line } from "./engine/schema";
import { itemFields } from "./engine/world";

/** The stored fields of every Item of this game. */
export const contentFields = {
  ...itemFields,
  description: html(),
  /** Our own filler, where the book has nothing. */
  house: flag(),
  /** What its owner writes on their copy. */
  notes: line(),
  /** On an owned copy, a fingerprint of the source as it was when copied. It tells an edited copy from a stale one. */
  copied: line(),
};
