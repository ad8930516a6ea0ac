/** Shows a game's conditions on tokens. Its state is the truth: a click in the token HUD becomes a command. */
import { actorFor, holderId } from "../../foundry/documents";
import { hooks, inBackground, notify } from "../../foundry/system";
import { t } from "../../foundry/text";
import {
  addStatus,
  clearStatus,
  defeatedStatus,
  setStatus,
  type Status,
  type StatusEffect,
} from "../../foundry/tokens";
import type { Command } from "../../rules/engine/command";
import { find } from "../../rules/engine/schema";
import { owns, type World } from "../../rules/engine/world";
import { hostIsOnline, isExecutor } from "../../table/relay";
import type { Table } from "../../table/table";
import { give } from "./give";

export interface Statuses<S extends World, C> {
  /** The game's own. Foundry's status for the defeated is kept in step too. */
  all: Status[];
  /** Which ids are the game's, if not those. */
  covers?(id: string): boolean;
  /** Those that a character has: by id, or in full if it is not in `all`. Such a one stays out of the HUD. */
  on(actor: S["actors"][string]): (string | Status)[];
  /** The command that sets one, or null if it follows from something else. */
  toggle(actor: string, status: string, active: boolean): C | null;
}

export function showStatuses<S extends World, C extends Command>(table: Table<S, C>, statuses: Statuses<S, C>): void {
  statuses.all.forEach(addStatus);
  const ids = [...statuses.all.map(({ id }) => id), defeatedStatus()];
  const covers = (id: string) => statuses.covers?.(id) ?? ids.includes(id);
  const idOf = (status: string | Status) => (typeof status === "string" ? status : status.id);
  const held = (id: string) => {
    const actor = find(table.state.actors, id) as S["actors"][string] | undefined;
    // Foundry throws on an id that is not registered, and not every condition has an icon.
    return actor && statuses.on(actor).filter((status) => typeof status !== "string" || ids.includes(status));
  };

  const intercept = (active: boolean) => (effect: StatusEffect) => {
    const [status = ""] = effect.statuses;
    if (effect.parent?.documentName !== "Actor" || effect.statuses.size !== 1 || !covers(status)) return true;
    const actor = holderId(effect.parent);
    if ((held(actor)?.map(idOf).includes(status) ?? active) === active) return true;
    const command = statuses.toggle(actor, status, active);
    if (command) inBackground(give(table, command));
    else notify("info", t("EA.Token.Follows"));
    return false;
  };
  hooks.on("preCreateActiveEffect", intercept(true));
  hooks.on("preDeleteActiveEffect", intercept(false));

  async function catchUp() {
    for (const actor of Object.values(table.state.actors)) {
      const document = actorFor(actor.id);
      if (!document || !(hostIsOnline() ? isExecutor() : owns(table.user, actor))) continue;
      const isHeld = (id: string) => held(actor.id)?.map(idOf).includes(id);
      for (const id of [...document.statuses]) if (covers(id) && isHeld(id) === false) await clearStatus(document, id);
      for (const status of held(actor.id) ?? []) {
        if (document.statuses.has(idOf(status)) || !isHeld(idOf(status))) continue;
        if (typeof status !== "string") addStatus({ ...status, hud: false });
        await setStatus(document, idOf(status));
      }
    }
  }
  let queue: Promise<unknown> = Promise.resolve();
  const enqueue = () => inBackground((queue = queue.then(catchUp, catchUp)));
  table.mirror.subscribe(enqueue);
  enqueue();
}
