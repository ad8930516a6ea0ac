/** Finding data that cannot be read. Play goes on without it until the Host repairs it. */
import { actors, invalidActors } from "../foundry/documents";
import { world } from "../foundry/system";
import type { Path } from "../rules/engine/changes";
import { copyOf } from "../rules/engine/world";
import { isCurrent } from "./format";
import { salvageDocument, schemaFor } from "./read";
import { gamesOn } from "./stored-game";

export type Damageable = Actor.Implementation | Item.Implementation;

export interface Damage {
  document: Damageable;
  lost: Path[];
  /** Its `system` without what is lost. Undefined if it is in another format, which no repair can mend. */
  mended?: unknown;
}

export function damageTo(document: Damageable): Damage[] {
  const schema = gamesOn()
    .map((game) => schemaFor(game, document))
    .find(Boolean);
  if (!schema) return [];
  if (!isCurrent(document)) return [{ document, lost: [] }];
  const { output, lost } = salvageDocument(schema, document);
  return lost.length ? [{ document, lost, mended: copyOf(output) }] : [];
}

export const allDamage = (): Damage[] =>
  [...actors().flatMap((actor) => [actor, ...actor.items]), ...invalidActors(), ...world().items].flatMap(damageTo);
