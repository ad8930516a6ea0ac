/** A character's numbers. A traveller's come from their sealed nature, so only those who know it can work them out. */
import type { Turn } from "../../../rules/engine/command";
import { find } from "../../../rules/engine/schema";
import { refuse } from "../../../rules/engine/text";
import { Deferred, knownSecrets, secretsOf } from "../../../rules/engine/world";
import { STATS, type Stat } from "./schema";
import { sessionOf, type Ability, type Being, type Nature, type Role, type State, type Stats } from "./state";
import { healthPerLevel, LEGEND_TIER, movementOf, rankOf, terrainEffects, tierOf } from "./tables";
import type { Generic, Guarded } from "./tables";

export const knownNature = (state: State, id: string): Nature | undefined =>
  find(knownSecrets(state).natures ?? {}, id);

export function natureOf(state: State, actor: Being): Nature {
  const nature = knownNature(state, actor.id);
  if (nature) return nature;
  if (actor.type !== "traveller") refuse("EA.Roles.Refusal.NotTraveller", { name: actor.name });
  if (!actor.system.cast) refuse("EA.Roles.Refusal.NoRole", { name: actor.name });
  if (!state.secrets) throw new Deferred();
  return refuse("EA.Roles.Refusal.RoleLocked", { name: actor.name });
}

/** A nature that is about to be changed, which only the executor can do. */
export function sealedNature(state: State, actor: Being): Nature {
  natureOf(state, actor);
  secretsOf(state);
  return natureOf(state, actor);
}

export const rolesOf = (state: State, keys: string[]): Role[] =>
  keys.flatMap((key) => find(state.library.role, key) ?? []);

export interface Profile {
  level: number;
  tier: number;
  stats: Stats;
  /** Of the first role, for a traveller who has several. */
  body: Guarded & Pick<Role["system"], "damage" | "pace">;
  rank: number;
  form: Nature["form"];
  has(generic: Generic): boolean;
}

/** For a traveller whose role has been deleted from the world. */
const ORDINARY: Profile["body"] = {
  source: "normal",
  damage: "light",
  pace: "normal",
  guards: { normal: "none", paradoxical: "none", magical: "none", divine: "none", ascended: "none" },
  guardAll: "none",
  bane: "",
};

export function profileOf(state: State, actor: Being): Profile {
  const { level } = actor.system;
  const { stats, roles, generics, form } =
    actor.type === "extra"
      ? { stats: actor.system.stats, roles: [], generics: [] as string[], form: "normal" as const }
      : natureOf(state, actor);
  const body = actor.type === "extra" ? actor.system : (rolesOf(state, roles)[0]?.system ?? ORDINARY);
  const has = (generic: Generic) => generics.includes(generic);
  return { level, tier: tierOf(level), stats, body, rank: rankOf(body.source), form, has };
}

/** Null where this machine may not know it. */
export const knownProfile = (state: State, actor: Being): Profile | null =>
  actor.type === "extra" || knownNature(state, actor.id) ? profileOf(state, actor) : null;

export const hardshipOf = ({ system }: Being): number => system.sleepless + system.hungry;

export const isSpent = (actor: Being, { stats }: Profile): boolean =>
  hardshipOf(actor) > 0 && STATS.every((stat) => stats[stat] < hardshipOf(actor));

/** A stat as a generic ability adds it: 1 at least, or 2 for a legend. */
export const addedStat = ({ stats, tier }: Profile, stat: Stat): number =>
  Math.max(stats[stat], tier >= LEGEND_TIER ? 2 : 1);

export function fullHealth(actor: Being, { level, stats }: Profile): number {
  const { minorDisease: minor, majorDisease: major } = actor.system.conditions;
  const lost =
    (minor ? Math.min(minor.count, tierOf(minor.level)) : 0) + (major ? Math.min(major.count, major.level) : 0);
  return healthPerLevel(stats.willpower) * Math.max(0, level - lost);
}

/** The health that is left. Null where this machine may not know it, since full health tells Willpower. */
export function knownHealth(state: State, actor: Being): { value: number; max: number } | null {
  const profile = knownProfile(state, actor);
  if (!profile) return null;
  const max = fullHealth(actor, profile);
  return { value: actor.system.health === "dead" ? 0 : Math.max(0, max - actor.system.wounds), max };
}

export function actionsOf(state: State, profile: Profile): number {
  const actions = profile.has("additionalAttack") ? 3 : profile.has("extraAttack") ? 2 : 1;
  return Math.max(0, actions - terrainEffects(state.board.system.terrain).actionsLost);
}

export const movementFor = (state: State, actor: Being, { body }: Profile) =>
  movementOf(body.pace, terrainEffects(state.board.system.terrain).slows, "hidden" in actor.system.conditions);

export const pointLimit = (profile: Profile, of: "fate" | "doom"): number =>
  profile.level + (profile.has(of === "fate" ? "fateful" : "gloom") ? profile.tier : 0);

export interface RoleAbility extends Ability {
  id: string;
  place: number;
  role: Role;
}

export const abilitiesIn = (role: Role): RoleAbility[] =>
  role.system.abilities.map((ability, place) => ({ ...ability, id: `${role.system.key}/${place}`, place, role }));

export const heldAbilities = (state: State, nature: Nature): RoleAbility[] =>
  rolesOf(state, nature.roles)
    .flatMap(abilitiesIn)
    .filter(({ id }) => nature.abilities.includes(id));

export const timesUsed = (state: State, actor: Being, ability: string): number =>
  Object.values(knownSecrets(state).powers ?? {}).filter(
    (use) => use.actor === actor.id && use.ability === ability && use.period === sessionOf(state) && !use.recharged,
  ).length;

/** An ability that the traveller holds and has not used up. */
export function readyAbility(state: State, actor: Being, id: string): RoleAbility {
  const ability =
    heldAbilities(state, natureOf(state, actor)).find((each) => each.id === id) ?? refuse("EA.Roles.Refusal.NoAbility");
  if (ability.uses && timesUsed(state, actor, id) >= ability.uses)
    refuse("EA.Roles.Refusal.UsedUp", { ability: ability.name });
  return ability;
}

/** Call it after rolling: only the executor can write this, and dice that come later are not the player's own. */
export function noteUse(state: State, actor: Being, ability: string, turn: Turn, card: string): void {
  if (ability)
    secretsOf(state).powers[`${card}-${actor.id}`] = { ...turn.stamp(), actor: actor.id, ability, recharged: false };
}

/** The ability that someone used on a card, if this machine may know. */
export function usedOn(state: State, card: string, actor: string): RoleAbility | undefined {
  const use = find(knownSecrets(state).powers ?? {}, `${card}-${actor}`);
  const nature = knownNature(state, actor);
  return use && nature && heldAbilities(state, nature).find(({ id }) => id === use.ability);
}
