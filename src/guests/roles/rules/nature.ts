/** Taking and changing roles. Every command here is sealed, input and all. */
import * as v from "valibot";
import { find, flag, id, line, typedNumber, typedText } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { secretsOf } from "../../../rules/engine/world";
import { logChange } from "../../common/rules/audience";
import { settle } from "./health";
import { abilitiesIn, rolesOf, sealedNature } from "./profile";
import { STATS } from "./schema";
import { command, travellerOf, type Role, type State, type Stats } from "./state";
import { abilityTier, firstSpread, isStartingSpread, rankOf, tierOf } from "./tables";

export const MAX_NOTES = 2000;
const MIN_ABILITIES = 6;
const MAX_ABILITIES = 7;

/** What the text's template asks for that a role still lacks, as keys under `EA.Roles.Template`. */
export function gapsIn({ system }: Role): string[] {
  const { abilities, guards, bane, stats } = system;
  const named = new Set(abilities.flatMap(({ name }) => name.trim() || [])).size;
  const met = {
    story: system.origin && system.form && system.kind,
    endings: system.goodEnd && system.badEnd,
    weakness: (bane || Object.values(guards).includes("weak")) && system.weakCondition,
    stats: isStartingSpread(stats),
    abilities: named === abilities.length && named >= MIN_ABILITIES && named <= MAX_ABILITIES,
  };
  return Object.entries(met).flatMap(([gap, isMet]) => (isMet ? [] : gap));
}

export const needsNarrator = ({ system }: Role): boolean => rankOf(system.source) >= rankOf("divine");

const roleOf = (state: State, key: string): Role =>
  find(state.library.role, key) ?? refuse("EA.Roles.Refusal.NoSuchRole");

const statsInput = v.object(
  Object.fromEntries(STATS.map((stat) => [stat, typedNumber(`EA.Roles.Stat.${stat}`, -3, 3)])),
);

/** Without a `role`, one is dealt face down. */
const takeRole = command({
  by: "owner",
  input: { actor: id, role: line(), ability: line(), stats: v.optional(statsInput) },
  secret: true,
  run(state, input, turn) {
    const actor = travellerOf(state, input.actor);
    if (actor.system.cast && !turn.user.isHost) refuse("EA.Roles.Refusal.AlreadyCast", { name: actor.name });
    const deck = Object.values(state.library.role).filter((role) => !needsNarrator(role) && !gapsIn(role).length);
    if (!input.role && !deck.length) refuse("EA.Roles.Refusal.NoSuchRole");
    const [dealt = 1] = input.role ? [] : turn.roll(1, { sides: deck.length, sealed: true });
    const role = roleOf(state, input.role || (deck[dealt - 1]?.system.key ?? ""));
    if (needsNarrator(role) && !turn.user.isHost) refuse("EA.Roles.Refusal.NarratorRole");
    const stats =
      (input.stats as Stats | undefined) ??
      firstSpread(actor.system.spread, (sides) => turn.roll(1, { sides, sealed: true }));
    if (!isStartingSpread(stats)) refuse("EA.Roles.Refusal.Spread");
    const open = abilitiesIn(role).filter(({ place }) => abilityTier(place) === 1);
    const first = input.ability
      ? (open.find((each) => each.id === input.ability) ?? refuse("EA.Roles.Refusal.NoAbility"))
      : open[0];

    const abilities = first ? [first.id] : [];
    secretsOf(state).natures[actor.id] = {
      roles: [role.system.key],
      stats,
      abilities,
      generics: [],
      form: "normal",
      notes: "",
    };
    // They start again from level 1, and can take at once the levels that their XP pays for.
    Object.assign(actor.system, { cast: true, level: 1 });
    settle(state, actor);
    turn.reveals();
    turn.log(text("EA.Roles.Log.TookRole", { name: actor.name, role: role.name }), { sealed: true });
  },
});

/** A further role, or with `instead` one in place of another, whose abilities give way to the new one's. */
const addRole = command({
  by: "host",
  input: { actor: id, role: v.string(), instead: line() },
  secret: true,
  run(state, input, turn) {
    const actor = travellerOf(state, input.actor);
    const nature = sealedNature(state, actor);
    const role = roleOf(state, input.role);
    const { key } = role.system;
    const tier = tierOf(actor.system.level);
    if (nature.roles.includes(key)) refuse("EA.Refusal.NoChange");
    if (nature.roles.includes(input.instead)) {
      nature.roles = nature.roles.map((each) => (each === input.instead ? key : each));
      nature.abilities = nature.abilities.map((each) =>
        each.startsWith(`${input.instead}/`) ? key + each.slice(input.instead.length) : each,
      );
    } else if (rolesOf(state, nature.roles).length < tier) nature.roles.push(key);
    else refuse("EA.Roles.Refusal.TooManyRoles", { name: actor.name, count: tier });
    turn.log(text("EA.Roles.Log.TookRole", { name: actor.name, role: role.name }), { sealed: true });
  },
});

const shift = command({
  by: "owner",
  input: { actor: id, form: v.picklist(["normal", "partial", "true"]) },
  secret: true,
  anonymous: true,
  run(state, { actor: who, form }, turn) {
    const actor = travellerOf(state, who);
    sealedNature(state, actor).form = form;
    turn.log(text("EA.Roles.Log.Shifted", { name: actor.name, form: text(`EA.Roles.Shape.${form}`) }), {
      sealed: true,
    });
  },
});

const writeNotes = command({
  by: "owner",
  input: { actor: id, notes: typedText(MAX_NOTES) },
  secret: true,
  anonymous: true,
  run(state, { actor: who, notes }, turn) {
    const actor = travellerOf(state, who);
    sealedNature(state, actor).notes = notes;
    turn.log(text("EA.Roles.Log.Notes", { name: actor.name }), { sealed: true });
  },
});

const setWatched = command({
  by: "host",
  input: { actor: id, watched: flag() },
  run(state, { actor: who, watched }, turn) {
    const actor = travellerOf(state, who);
    const { name, system } = actor;
    system.watched = watched;
    logChange(state, actor, turn, text(watched ? "EA.Roles.Log.Watched" : "EA.Roles.Log.Unwatched", { name }));
  },
});

export const natureCommands = { takeRole, addRole, shift, writeNotes, setWatched };
