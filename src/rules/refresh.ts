/** Bringing contestants' Items up to date with the library. It happens only when the Host asks. */
import { archetypesOf, featuresOf } from "./archetypes/held";
import { featuresBetween } from "./archetypes/levels";
import { fingerprint, holderFieldsOf, ownedCopy } from "./copies";
import { find, id } from "./engine/schema";
import { refuse, text } from "./engine/text";
import { copyOf, isToken } from "./engine/world";
import { command, contestantOf, contestantsOf, type AnyItem, type Contestant, type Feature, type State } from "./state";

export interface Outdated {
  actor: Contestant;
  item: AnyItem;
  source: AnyItem;
  /** Someone has changed the copy itself, or it is of unknown origin. */
  edited: boolean;
}

const sourceFor = (state: State, { type, system }: AnyItem) => find<AnyItem>(state.library[type], system.key);

/** Unlinked tokens follow their Actor. */
const refreshable = (state: State) => contestantsOf(state).filter((actor) => !isToken(actor));

/** The copies whose source has changed since they were made. `only` narrows it to the copies of one Item. */
export const outdatedIn = (state: State, only?: AnyItem): Outdated[] =>
  refreshable(state).flatMap((actor) =>
    Object.values(actor.items).flatMap((item) => {
      const source =
        only && (only.type !== item.type || only.system.key !== item.system.key) ? null : sourceFor(state, item);
      if (!source || fingerprint(source) === item.system.copied) return [];
      const written = fingerprint(item);
      return written === fingerprint(source) ? [] : [{ actor, item, source, edited: written !== item.system.copied }];
    }),
  );

/** Features that a contestant's levels would grant today, and that they lack. */
function featuresMissed(state: State, actor: Contestant): Feature[] {
  const held = featuresOf(actor).map(({ system }) => system.key);
  return archetypesOf(actor)
    .flatMap(({ system }) => featuresBetween(state, system.key, 0, system.level))
    .filter(({ system }) => !held.includes(system.key));
}

export const missedIn = (state: State) =>
  refreshable(state).flatMap((actor) => featuresMissed(state, actor).map((feature) => ({ actor, feature })));

function rewrite({ actor, item, source }: Omit<Outdated, "edited">): void {
  const kept = Object.entries(item.system).filter(([field]) => holderFieldsOf(item).includes(field));
  const fresh = { ...copyOf(source), id: item.id };
  Object.assign(fresh.system, Object.fromEntries(kept), { copied: fingerprint(source) });
  actor.items[item.id] = fresh;
}

export const refreshCommands = {
  /** Every outdated copy that nobody has edited. */
  refreshItems: command({
    by: "host",
    input: {},
    run(state, _, turn) {
      const stale = outdatedIn(state).filter(({ edited }) => !edited);
      if (!stale.length) refuse("EA.Refusal.NoChange");
      stale.forEach(rewrite);
      turn.log(text("EA.Refresh.LogAll", { count: stale.length }));
    },
  }),

  /** One copy, edited or not. */
  refreshItem: command({
    by: "host",
    input: { actor: id, item: id },
    run(state, input, turn) {
      const actor = contestantOf(state, input.actor);
      const item = find(actor.items, input.item);
      const source = item && sourceFor(state, item);
      if (!source) refuse("EA.Refusal.NoChange");
      turn.log(text("EA.Refresh.LogOne", { name: actor.name, item: item.name }));
      rewrite({ actor, item, source });
    },
  }),

  addMissedFeature: command({
    by: "host",
    input: { actor: id, key: id },
    run(state, { key, ...input }, turn) {
      const actor = contestantOf(state, input.actor);
      const feature =
        featuresMissed(state, actor).find(({ system }) => system.key === key) ?? refuse("EA.Refusal.NoChange");
      const copy = ownedCopy(feature, turn);
      actor.items[copy.id] = copy;
      turn.log(text("EA.Refresh.LogAdded", { name: actor.name, item: feature.name }));
    },
  }),
};
