import { lostBoard } from "../../documents/board";
import { allDamage, damageTo, type Damageable } from "../../documents/damage";
import { isNewerWorld } from "../../documents/format";
import { gamesOn } from "../../documents/stored-game";
import { openApplication } from "../../foundry/bases";
import { hooks, inBackground, SYSTEM_ID, world } from "../../foundry/system";

function showIf(isDamaged: () => boolean): void {
  if (world().user.isActiveGM && !isNewerWorld() && !openApplication("ea-repair") && isDamaged())
    inBackground(import("./screen").then(({ openRepair }) => openRepair()));
}

const hasLostBoard = () => gamesOn().some(lostBoard);

/** Tells the Host of damaged data: at start-up, and when an edit or a deletion causes it. */
export function registerRepair(): void {
  hooks.once("ready", () => showIf(() => hasLostBoard() || allDamage().length > 0));
  for (const name of ["createActor", "updateActor", "createItem", "updateItem"])
    hooks.on(name, (document: Damageable) => showIf(() => !document.pack && damageTo(document).length > 0));
  for (const name of ["createSetting", "updateSetting"])
    hooks.on(name, ({ key }: { key: string }) => showIf(() => key === `${SYSTEM_ID}.deletedBoards` && hasLostBoard()));
}
