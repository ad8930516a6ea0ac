/** Finding data that cannot be read. Play goes on without it until the Host repairs it. */
import { actors, invalidActors, sourceOf } from "../foundry/documents";
import { world } from "../foundry/system";
import type { Path } from "../rules/engine/changes";
import { isCurrent } from "./format";
import { schemaFor } from "./read";
import { salvage } from "./salvage";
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
  const { output, lost } = salvage(schema, sourceOf(document).system);
  return lost.length ? [{ document, lost, mended: output }] : [];
}

export const allDamage = (): Damage[] =>
  [...actors().flatMap((actor) => [actor, ...actor.items]), ...invalidActors(), ...world().items].flatMap(damageTo);
