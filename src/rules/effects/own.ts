import { plain } from "../engine/drafts";
import type { Contestant } from "../state";
import type { Effect } from "./schema";

/** The effects of a contestant's Archetypes and features, for rules that decide what their Conflicts amount to. */
export const ownEffectsOf = <K extends Effect["kind"]>(actor: Contestant, kind: K) =>
  Object.values(plain(actor.items))
    .flatMap((item) => (item.type === "archetype" || item.type === "feature" ? item.system.effects : []))
    .filter((effect): effect is Extract<Effect, { kind: K }> => effect.kind === kind);
