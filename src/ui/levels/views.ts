/** Pieces that level-ups, creation and the name card share. */
import { enrich, t } from "../../foundry/text";
import { archetypesOf } from "../../rules/archetypes/held";
import { levelIn, tagOf } from "../../rules/archetypes/levels";
import { owns } from "../../rules/engine/world";
import type { Archetype, Contestant, Feature, State } from "../../rules/state";
import type { Context } from "../shared/context";

export const CARDS_PARTIAL = "systems/elimination-arc/templates/levels/cards.hbs";

/** Those held, then the rest of the library by name, with Bland last. */
export function archetypesFor(state: State, actor?: Contestant): Archetype[] {
  const others = Object.values(state.library.archetype)
    .filter(({ system }) => !actor || !levelIn(actor, system.key))
    .sort((a, b) => Number(a.system.undecided) - Number(b.system.undecided) || a.name.localeCompare(b.name));
  return [...(actor ? archetypesOf(actor) : []), ...others];
}

/** A card that sets `local.archetype`. */
export const archetypeCard = ({ name, img, system }: Archetype, chosen: string) => ({
  name,
  img,
  house: system.house,
  text: system.pitch,
  pressed: system.key === chosen,
  set: JSON.stringify({ archetype: system.key }),
});

export const featuresView = (features: Feature[]) =>
  Promise.all(
    features.map(async ({ name, img, system }) => ({
      name,
      img,
      house: system.house,
      description: await enrich(system.description),
    })),
  );

/** The Archetypes on a sheet's name card, and what its player should do about them. */
export function nameCardLevels({ user }: Context, actor: Contestant) {
  const archetypes = archetypesOf(actor);
  const mine = owns(user, actor);
  const count = actor.system.levelsWaiting;
  return {
    archetypes: archetypes.map((archetype) => ({
      id: archetype.id,
      label: t("EA.Level.Of", { archetype: archetype.name, level: archetype.system.level }),
      tag: tagOf(archetype) !== archetype.name && tagOf(archetype),
    })),
    create: mine && !archetypes.length,
    waiting: mine && archetypes.length > 0 && count > 0 && t("EA.Level.Waiting", { count }),
    open: mine && (archetypes.length > 0 || user.isHost),
  };
}
