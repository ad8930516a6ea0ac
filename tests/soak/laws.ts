// What must be true whenever the table has gone quiet. Each law returns what it finds wrong.
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { sentimentOf } from "../../src/rules/audience/sentiment";
import { conflictsOf } from "../../src/rules/conflicts/held";
import { pickOf } from "../../src/rules/conflicts/steps";
import { destinyOf } from "../../src/rules/contestants/destiny";
import { stillCounts } from "../../src/rules/effects/limits";
import { applyChanges } from "../../src/rules/engine/apply";
import { diff, valueAt } from "../../src/rules/engine/changes";
import { nextOrder, recordsOf } from "../../src/rules/engine/records";
import { holdersOf } from "../../src/rules/engine/world";
import { contestantsOf } from "../../src/rules/state";

const withoutLogs = (data) =>
  data && JSON.parse(JSON.stringify(data, (key, value) => (key === "log" || key === "vault" ? undefined : value)));

/** The documents without logs and ciphertext. */
export const played = ({ board, actors }) => withoutLogs({ board, actors });

export function* sheetLaws(state) {
  for (const actor of contestantsOf(state)) {
    if (destinyOf(state, actor) < 0) yield `${actor.id} has negative Destiny Dice`;
    const conflicts = conflictsOf(actor);
    if (conflicts.some(({ system }) => system.tier < 1 || system.tier > 3))
      yield `${actor.id} has a tier outside 1 to 3`;
    if (new Set(conflicts.map((each) => pickOf(each, each.system.slot))).size < conflicts.length)
      yield `${actor.id} holds a Conflict twice`;
    const uses = Object.values(actor.system.uses);
    for (const { what, check } of uses) {
      const [key, index] = what.split(":");
      const limit = what.endsWith(":asked") ? undefined : state.library.feature[key]?.system.effects[index]?.limit;
      const used = uses.filter((use) => use.what === what && stillCounts(state, use, check));
      if (limit && used.length > limit.times) yield `${actor.id} is over the limit of ${what}`;
    }
  }
}

/** What the rules write must be what they read back. */
export function* storageLaw(game, before, after) {
  for (const holder of holdersOf(after).filter((each) => !holdersOf(before).includes(each))) {
    const read = v.safeParse(game.actors[holder.type] ?? game.board.schema, holder.system);
    const [change] = read.success ? diff(holder.system, read.output).filter((each) => "before" in each) : [];
    if (!read.success) yield `${holder.id} cannot be read back at ${v.getDotPath(read.issues[0])}`;
    if (change) yield `${holder.id} loses ${change.path.join(".")} when it is read back`;
  }
}

/** An accepted command has one record, and a refused one has none. */
export function* receiptLaw(state, sent) {
  const records = recordsOf(state);
  // A record goes with its Actor.
  const anyDeleted = records.some(({ changes }) => changes.some(({ path, after }) => path.length === 2 && !after));
  for (const { request, result } of sent) {
    const { length } = records.filter(({ id }) => id === request.id);
    if (length > 1) yield `${request.command.type} was carried out twice`;
    if (result?.ok && !length && !anyDeleted) yield `${request.command.type} was accepted and lost`;
    if (result && !result.ok && length && result.reason.key !== "EA.Refusal.NotSaved")
      yield `${request.command.type} was refused and carried out`;
  }
}

/** The new state is the old one with the new commands applied one after another, each to what the last left. */
export function* ledgerLaw(before, after) {
  // An Actor's records go with it, and come back if its deletion is undone.
  const deleted = recordsOf(after).flatMap(({ changes }) => changes.filter(({ path }) => path.length === 2));
  const gone = deleted.flatMap((change) => Object.values(change.before?.system?.log ?? {}));
  const all = new Map([...gone, ...recordsOf(after)].map((record) => [record.id, record]));
  const fresh = [...all.values()].filter(({ order }) => order >= nextOrder(before)).sort((a, b) => a.order - b.order);
  // A command that was undone at once has left no changes to follow.
  if (fresh.some(({ status }) => status === "undone")) return;
  let model = before;
  for (const { type, changes } of fresh) {
    const stale = changes.find(
      ({ path, before: was }) => !isDeepStrictEqual(withoutLogs(valueAt(model, path)), withoutLogs(was)),
    );
    if (stale) yield `${type} was decided on a stale ${stale.path.join(".")}`;
    model = applyChanges(model, changes);
  }
  const [stray] = diff(played(model), played(after));
  if (stray) yield `no command accounts for ${stray.path.join(".")}`;
}

export function* agreementLaw(tabs) {
  const view = ({ state }) => contestantsOf(state).map((actor) => [destinyOf(state, actor), sentimentOf(state, actor)]);
  for (const tab of tabs.slice(1))
    if (!isDeepStrictEqual(view(tab), view(tabs[0]))) yield `${tab.user.id} sees other balances`;
}
