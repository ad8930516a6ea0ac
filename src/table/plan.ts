/** Turns a decision into writes, in an order that can be interrupted anywhere. */
import { diff, type Change } from "../rules/engine/changes";
import type { Accepted } from "../rules/engine/decide";
import { recordPath } from "../rules/engine/records";
import { text } from "../rules/engine/text";
import { holderAt, type CommandRecord, type World } from "../rules/engine/world";
import type { Vault } from "./vault";

const isSecret = ({ path }: Change): boolean => path[0] === "secrets";

const isSealed = ({ changes, sealedLabel }: Accepted) => sealedLabel || changes.some(isSecret);

/**
 * Where a command is recorded. One that stays within one Actor is recorded there, so its owner needs no Host. Any
 * other goes on the shared document, which players cannot write: otherwise a forged record could be "finished".
 */
export function homeOf(state: World, accepted: Accepted): string {
  const holders = new Set(accepted.changes.map(({ path }) => (path.length > 2 ? holderAt(state, path) : "")));
  const [only] = holders;
  return only && holders.size === 1 && !isSealed(accepted) ? only : state.board.id;
}

/** The changes that store `next` without a command, as housekeeping does. */
export function housekeeping(state: World, next: World, vault: Vault): Change[] {
  const changes = diff(state, next);
  const resealed = changes.some(isSecret) ? vault.store(state.board.system.vault, next.secrets) : [];
  return [...changes.filter((change) => !isSecret(change)), ...resealed];
}

/** The first write: the record, with every change to the same document. What is left makes the record pending. */
export async function firstWrite(
  state: World,
  accepted: Accepted,
  vault: Vault,
  writer: Pick<CommandRecord, "tab" | "term">,
): Promise<Change[]> {
  const home = homeOf(state, accepted);
  const open = accepted.changes.filter((change) => !isSecret(change));
  const first = open.filter(({ path }) => path.length > 2 && holderAt(state, path) === home && path[2] !== "items");
  const record: CommandRecord = {
    ...accepted.record,
    holder: home,
    ...writer,
    changes: open,
    status: first.length < open.length ? "pending" : "done",
    box: null,
  };
  if (isSealed(accepted)) {
    await vault.ensureKey();
    first.push(...vault.store(state.board.system.vault, accepted.next.secrets));
    record.box = vault.seal({ label: record.label, changes: accepted.changes.filter(isSecret) }, accepted.boxSize);
  }
  if (accepted.sealedLabel) Object.assign(record, { type: "sealed", label: text("EA.Log.Sealed"), reads: [] });
  return [...first, { path: recordPath(state, record), after: record }];
}
