/** A contestant's Items are copies of the library's, which may since have been fixed or rewritten. */
import { sha256 } from "@noble/hashes/sha2.js";
import { hex, utf8 } from "@scure/base";
import type { Turn } from "./engine/command";
import { remembered } from "./engine/drafts";
import { copyOf } from "./engine/world";
import type { AnyItem } from "./state";

/** The fields that belong to the holder, not to the Item as written. A refresh keeps them. */
export function holderFieldsOf({ type }: AnyItem): string[] {
  const own = type === "conflict" ? ["tier", "slot", "since", "lowered"] : type === "archetype" ? ["level"] : [];
  return ["notes", "copied", ...own];
}

/** The same for two Items that are written alike. */
export const fingerprint = remembered((item: AnyItem): string => {
  const written = Object.entries(item.system).filter(([field]) => !holderFieldsOf(item).includes(field));
  return hex.encode(sha256(utf8.decode(JSON.stringify([item.name, item.img, written])))).slice(0, 12);
});

/** A new copy of a library Item, ready to go into an Actor's `items`. */
export function ownedCopy<I extends AnyItem>(source: I, turn: Turn): I {
  const copy = copyOf(source);
  copy.id = turn.newId();
  copy.system.copied = fingerprint(source);
  return copy;
}
