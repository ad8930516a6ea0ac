import { defeatedStatus } from "../../../foundry/tokens";
import { tableFor } from "../../../table/game";
import { showStatuses } from "../../../ui/shared/statuses";
import { deathmatch } from "..";
import type { DeathmatchCommand } from "../rules/game";

/** The dead wear Foundry's mark for the defeated. Setting it on a token still leaves a contestant their plea. */
export async function markTheDead(): Promise<void> {
  showStatuses(await tableFor(deathmatch), {
    all: [],
    on: ({ system }) => (system.dead ? [defeatedStatus()] : []),
    toggle: (actor, _, dead): DeathmatchCommand =>
      dead ? { type: "condemn", actor } : { type: "judge", actor, lives: true },
  });
}
