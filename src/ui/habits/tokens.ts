/** What a contestant's token shows. All of it follows from the sheet, and none of it is read back. */
import { sha256 } from "@noble/hashes/sha2.js";
import { hex, utf8 } from "@scure/base";
import { holderId } from "../../foundry/documents";
import { t } from "../../foundry/text";
import { deriveAttribute, refreshBars, type Status } from "../../foundry/tokens";
import { sentimentOf } from "../../rules/audience/sentiment";
import { conflictsOf } from "../../rules/conflicts/held";
import { nameOf } from "../../rules/conflicts/name";
import { DESTINY_REFILL } from "../../rules/contestants/destiny";
import { asSeenBy, destinySeenBy, STRANGER } from "../../rules/contestants/view";
import { findContestant, type Conflict, type Contestant, type State } from "../../rules/state";
import { arc } from "../../table/arc";
import { tableFor } from "../../table/game";
import { showStatuses } from "../shared/statuses";

const PREFIX = "conflict";

/** The id changes with whatever the icon shows, so a stale one is replaced. */
function statusFor(conflict: Conflict): Status {
  const { id, img, system } = conflict;
  const mark = hex.encode(sha256(utf8.decode([id, system.tier, nameOf(conflict), img].join()))).slice(0, 8);
  return { id: PREFIX + mark, img, name: t("EA.Token.Conflict", { name: nameOf(conflict), tier: system.tier }) };
}

const known = new WeakMap<Contestant, Status[]>();

/** Icons are documents that everyone gets, so they show no private check. */
function statusesOf(state: State, actor: Contestant): Status[] {
  const statuses = known.get(actor) ?? conflictsOf(asSeenBy(state, STRANGER, actor)).map(statusFor);
  known.set(actor, statuses);
  return statuses;
}

export async function keepTokensInStep(types: string[]): Promise<void> {
  const table = await tableFor(arc);
  const derive = (name: string, read: (actor: Contestant) => unknown) =>
    deriveAttribute(types, name, (document) => {
      const actor = document.pack ? undefined : findContestant(table.state, holderId(document));
      return actor && read(asSeenBy(table.state, table.user, actor));
    });
  derive("sentiment", (actor) => sentimentOf(table.state, actor));
  derive("destiny", (actor) => {
    const value = destinySeenBy(table.state, table.user, actor);
    return { value, max: Math.max(DESTINY_REFILL, value) };
  });
  // A new episode refills the dice with no write to the Actor, so Foundry would not know.
  table.mirror.subscribe(refreshBars);
  refreshBars();

  showStatuses(table, {
    all: [],
    covers: (id) => new RegExp(`^${PREFIX}[\\da-f]{8}$`).test(id),
    on: (actor) => (actor.type === "team" ? [] : statusesOf(table.state, actor)),
    toggle: () => null,
  });
}
