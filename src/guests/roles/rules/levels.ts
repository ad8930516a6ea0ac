/** XP and levels. */
import * as v from "valibot";
import { announce } from "../../../rules/engine/notes";
import { id, line, listOf, typedNumber } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { copyOf, secretsOf } from "../../../rules/engine/world";
import { audienceAbout, audienceOfSheet, logChange } from "../../common/rules/audience";
import { settle } from "./health";
import { genericName, statName } from "./modifiers";
import { abilitiesIn, natureOf, rolesOf, sealedNature, type RoleAbility } from "./profile";
import { STATS, type Stat } from "./schema";
import { command, partyOf, travellerOf, type Nature, type State, type Traveller } from "./state";
import { abilityTier, gainAt, GENERICS, genericTier, LEGEND_TIER, MAX_LEVEL } from "./tables";
import { MAX_STAT, tierOf, xpFor, type Generic } from "./tables";

export const abilitiesOpen = (state: State, nature: Nature, level: number): RoleAbility[] =>
  rolesOf(state, nature.roles)
    .flatMap(abilitiesIn)
    .filter(({ id: key, place }) => !nature.abilities.includes(key) && abilityTier(place) <= tierOf(level));

export const genericsOpen = (nature: Nature, level: number): Generic[] =>
  GENERICS.filter((generic) => !nature.generics.includes(generic) && genericTier(generic) <= tierOf(level));

/** The Narrator needs neither the XP nor their own permission. */
export function assertLevelDue(state: State, { name, system }: Traveller, isHost: boolean): void {
  const needed = xpFor(state.settings.xpTrack, system.level + 1);
  if (system.level === MAX_LEVEL) refuse("EA.Roles.Refusal.TopLevel", { name });
  if (isHost) return;
  if (system.xp < needed) refuse("EA.Roles.Refusal.Xp", { name, held: system.xp, count: needed });
  if (system.level >= system.highestLevel) refuse("EA.Roles.Refusal.Beyond", { level: system.highestLevel });
}

function boost({ stats }: Nature, boosts: Stat[]): Words {
  if (boosts.length !== 3 || new Set(boosts).size === 1) refuse("EA.Roles.Refusal.Boost");
  for (const stat of boosts)
    if (++stats[stat] > MAX_STAT) refuse("EA.Roles.Refusal.StatCap", { stat: statName(stat), max: MAX_STAT });
  return text("EA.Roles.Card.List", { list: boosts.map(statName) });
}

function learnGeneric(actor: Traveller, nature: Nature, pick: string): Words {
  const { system } = actor;
  const generic = genericsOpen(nature, system.level).find((each) => each === pick) ?? refuse("EA.Roles.Refusal.Pick");
  nature.generics.push(generic);
  return genericName(generic);
}

function learnAbility(state: State, actor: Traveller, nature: Nature, pick: string): Words {
  const open = abilitiesOpen(state, nature, actor.system.level);
  if (!open.length) return text("EA.Roles.LevelUp.NothingLeft");
  const ability = open.find((each) => each.id === pick) ?? refuse("EA.Roles.Refusal.Pick");
  nature.abilities.push(ability.id);
  return ability.name;
}

/** `level` is the one to reach, so that confirming twice takes one level. */
const levelUp = command({
  by: "owner",
  input: {
    actor: id,
    level: typedNumber("EA.Roles.Level", 2, MAX_LEVEL),
    pick: line(),
    boosts: listOf(v.picklist(STATS)),
  },
  secret: true,
  run(state, { actor: who, level, pick, boosts }, turn) {
    const actor = travellerOf(state, who);
    const { name, system } = actor;
    assertLevelDue(state, actor, turn.user.isHost);
    if (level !== system.level + 1) refuse("EA.Roles.Refusal.WrongLevel", { name, level: system.level + 1 });
    // A player tries the picks on a copy of what they were told, so that a bad one is refused on their own screen.
    const nature = state.secrets ? sealedNature(state, actor) : copyOf(natureOf(state, actor));
    system.level = level;
    const gain = gainAt(level);
    const what = {
      boost: () => boost(nature, boosts),
      generic: () => learnGeneric(actor, nature, pick),
      ability: () => learnAbility(state, actor, nature, pick),
    }[gain]();
    secretsOf(state);
    if (gain === "generic" && pick === "fateful") system.fate += tierOf(level);
    settle(state, actor);
    turn.log(text("EA.Roles.Log.LevelledTo", { name, level, what }), { sealed: true });
    announce(actor, turn, {
      title: text("EA.Roles.Log.Levelled", { name, level }),
      img: actor.img,
      audience: audienceOfSheet(state, turn, actor),
    });
  },
});

const swapGeneric = command({
  by: "owner",
  input: { actor: id, generic: v.picklist(GENERICS), pick: v.string() },
  secret: true,
  run(state, { actor: who, generic, pick }, turn) {
    const actor = travellerOf(state, who);
    if (tierOf(actor.system.level) < LEGEND_TIER) refuse("EA.Roles.Refusal.Legend");
    const nature = sealedNature(state, actor);
    if (!nature.generics.includes(generic)) refuse("EA.Roles.Refusal.NoAbility");
    const what = learnGeneric(actor, nature, pick);
    nature.generics = nature.generics.filter((each) => each !== generic);
    turn.log(text("EA.Roles.Log.Swapped", { name: actor.name, old: genericName(generic), what }), { sealed: true });
  },
});

export const isSharedTrack = ({ settings }: State): boolean => ["easy", "medium"].includes(settings.xpTrack);

/** To one traveller, or without `actor` to the party. On the team tracks a party member's XP is everyone's. */
const awardXp = command({
  by: "host",
  input: { actor: line(), amount: typedNumber("EA.Roles.Xp", -1050, 1050) },
  run(state, { actor: who, amount }, turn) {
    const party = partyOf(state);
    const one = who ? travellerOf(state, who) : null;
    const earners = one && !(isSharedTrack(state) && party.includes(one)) ? [one] : party;
    if (!amount || !earners.length) refuse("EA.Refusal.NoChange");
    for (const { name, system } of earners) {
      const xp = system.xp + amount;
      if (xp < 0) refuse("EA.Roles.Refusal.Xp", { name, held: system.xp, count: -amount });
      system.xp = Math.min(xp, 9999);
    }
    const title = text("EA.Roles.Log.Xp", { names: earners.map(({ name }) => name), signed: amount });
    const isDue = ({ system }: Traveller) =>
      system.level < system.highestLevel && system.xp >= xpFor(state.settings.xpTrack, system.level + 1);
    const audience = audienceAbout(state, turn, ...earners);
    turn.log(title, { audience });
    announce(state.board, turn, {
      title,
      audience,
      lines: earners.filter(isDue).map(({ name }) => text("EA.Roles.Card.Due", { name })),
    });
  },
});

const allowLevel = command({
  by: "host",
  input: { actor: id, level: typedNumber("EA.Roles.Level", 15, MAX_LEVEL) },
  run(state, { actor: who, level }, turn) {
    const actor = travellerOf(state, who);
    const { name, system } = actor;
    system.highestLevel = level;
    logChange(state, actor, turn, text("EA.Roles.Log.Allowed", { name, level }));
  },
});

export const levelCommands = { levelUp, swapGeneric, awardXp, allowLevel };
