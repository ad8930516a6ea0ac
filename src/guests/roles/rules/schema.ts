/** What this game stores on its documents. Every browser gets all of it, so nothing here may tell a traveller's role. */
import * as v from "valibot";
import { flag, group, html, line, listOf, mapOf, maybe, oneOf, whole } from "../../../rules/engine/schema";
import { wordsSchema } from "../../../rules/engine/text";
import { audienceSchema, itemFields, stamped } from "../../../rules/engine/world";
import { groupOf, guestActorFields, guestBoardFields, guestSecretFields } from "../../common/rules/schema";

export const STATS = ["combat", "danger", "social", "willpower", "mundane", "expertise", "lore"] as const;
/** The character tiers, weakest first. They are the damage types too. */
export const SOURCES = ["normal", "paradoxical", "magical", "divine", "ascended"] as const;
export const DAMAGE_LEVELS = ["light", "medium", "heavy", "extreme", "ultimate"] as const;
export const PACES = ["slow", "normal", "enhanced", "fast", "superFast", "extremelyFast", "godLike"] as const;
export const GUARDS = ["none", "weak", "resist", "hardy", "immune"] as const;
export const AFFLICTIONS = [
  "stunned",
  "trapped",
  "prone",
  "poisoned",
  "fearful",
  "subdued",
  "comatose",
  "lesserDisease",
  "minorDisease",
  "majorDisease",
  "damned",
  "taunted",
  "obeying",
] as const;

export type Stat = (typeof STATS)[number];
export type Source = (typeof SOURCES)[number];

const stats = (initial = (_at: number) => 0) => groupOf(STATS, (at) => whole(initial(at), -5, 5));
const affliction = () => oneOf(["none", ...AFFLICTIONS]);

/** How a role or an extra fights and moves. */
const bodyFields = {
  source: oneOf(SOURCES),
  damage: oneOf(DAMAGE_LEVELS),
  pace: oneOf(PACES, "normal"),
  guards: groupOf(SOURCES, () => oneOf(GUARDS)),
  /** Against every type of damage up to its own tier. */
  guardAll: oneOf(["none", "resist", "hardy"]),
  /** The text's "especially": what gets through every guard. */
  bane: line(),
};

const abilitySchema = v.object({
  name: line(),
  text: line(),
  /** In a session or between rests. With 0 there is no limit. */
  uses: whole(0, 0, 9),
  stat: oneOf(["none", ...STATS]),
  advantage: whole(0, 0, 5),
  damage: oneOf(["none", ...DAMAGE_LEVELS]),
  inflicts: affliction(),
  focus: flag(),
});

export const roleSchema = v.object({
  ...itemFields,
  ...bodyFields,
  description: html(),
  origin: line(),
  form: line(),
  kind: line(),
  goodEnd: line(),
  badEnd: line(),
  weakCondition: line(),
  /** Meeting its eyes shows nothing. */
  veiled: flag(),
  stats: stats((at) => 3 - at),
  abilities: listOf(abilitySchema),
});

const number = v.number();

const throwSchema = v.object({
  stat: v.picklist(STATS),
  modifiers: listOf(v.object({ source: wordsSchema, advantage: number, bonus: number })),
  /** Legendary Factor's d4. */
  legendary: flag(),
  /** The result without dice: passive, diceless or a DC. */
  fixed: maybe(number),
  /** The least that it can come to. */
  floor: maybe(number),
  /** Five Fate or Doom, or a surrender. */
  forced: oneOf(["none", "success", "failure"]),
  tries: listOf(v.object({ faces: listOf(number), extra: number })),
});

const blowSchema = v.object({
  amount: number,
  /** Null for the type of a traveller's own role, which would give it away. */
  type: maybe(v.picklist(SOURCES)),
  with: line(),
  nonlethal: flag(),
  /** What is left over goes on to someone else. */
  spills: flag(),
  /** A Meteor Strike's fall, which is the attacker's own if nobody is hit. */
  fall: whole(0, 0, 99999),
});

export const rollSchema = v.object({
  ...stamped,
  audience: audienceSchema,
  action: v.string(),
  label: line(),
  format: oneOf(["single", "bestOfThree", "firstToThree"]),
  dc: maybe(number),
  own: throwSchema,
  blow: maybe(blowSchema),
  inflicts: affliction(),
  /** What the conditions that it gives are measured by. */
  giver: group({ level: whole(1), rank: whole(1) }),
  targets: mapOf(
    v.object({
      name: line(),
      answer: maybe(throwSchema),
      /** The Narrator's word on a tie. */
      ruled: oneOf(["none", "success", "failure"]),
      applied: maybe(wordsSchema),
      excess: whole(0, 0, 99999),
    }),
  ),
  lines: listOf(wordsSchema),
});

const beingFields = {
  ...guestActorFields,
  biography: html(),
  level: whole(1, 1, 21),
  wounds: whole(0, 0, 99999),
  /** Stored, since a traveller's full health is a secret. */
  health: oneOf(["good", "half", "critical", "downed", "dead"]),
  conditions: mapOf(v.object({ by: line(), level: whole(1), rank: whole(1), count: whole(0) })),
  sleepless: whole(0),
  hungry: whole(0),
  rolls: mapOf(rollSchema),
};

export const travellerSchema = v.object({
  ...beingFields,
  /** Whether a role has been taken. Which one is sealed. */
  cast: flag(),
  /** A ready traveller's own starting stats, used in place of the role's. */
  spread: stats(),
  restingPlace: line(),
  equipment: line(),
  xp: whole(0),
  highestLevel: whole(15, 15, 21),
  fate: whole(0),
  doom: whole(0),
  /** Doom that the Narrator has hung over the next roll. */
  looming: whole(0, 0, 5),
  watched: flag(),
  /** Slip rolls that were won against them in the open, by observer. */
  noticed: mapOf(number),
  skills: mapOf(v.object({ name: line(), advantage: whole(1, 0, 5), hobby: flag() })),
  tallies: mapOf(v.object({ ...stamped, of: v.picklist(["rumour", "ally"]) })),
});

/** Someone with nothing to hide: a bystander, a monster or a minion. */
export const extraSchema = v.object({ ...beingFields, ...bodyFields, stats: stats(), master: line() });

export const sagaSchema = v.object({
  ...guestBoardFields,
  /** The last step of the combat tracker that was played out, since each of the Host's tabs reports it. */
  step: line(),
  terrain: whole(0, 0, 7),
  /** By number. `owed` counts rolls that landed there when the Narrator had nothing more to tell. */
  rumours: mapOf(v.object({ heard: listOf(v.string()), owed: whole(0), resolved: flag() })),
});

const pair = { observer: v.string(), target: v.string() };

export const secretsSchema = v.object({
  ...guestSecretFields,
  /** By traveller. */
  natures: mapOf(
    v.object({
      roles: listOf(v.string()),
      stats: stats(),
      /** Each is a role's key, a slash and the ability's place in that role. */
      abilities: listOf(v.string()),
      generics: listOf(v.string()),
      form: oneOf(["normal", "partial", "true"]),
      notes: line(),
    }),
  ),
  /** Abilities that were used, by the card that shows them without a name. */
  powers: mapOf(v.object({ ...stamped, actor: v.string(), ability: v.string(), recharged: flag() })),
  /** `roles` is filled in only in what a player is told, and only once they know. */
  suspicions: mapOf(v.object({ ...pair, successes: whole(0), roles: listOf(v.string()) })),
  /** What one traveller alone has learned. */
  tidings: mapOf(v.object({ ...stamped, to: v.string(), text: wordsSchema })),
  /** What has not been heard yet of each rumour. */
  rumours: mapOf(listOf(v.string())),
});

export const settingsSchema = v.object({
  xpTrack: oneOf(["easy", "medium", "hard", "extreme"]),
  diceless: flag(),
  passiveFloor: flag(),
  combatOrder: flag(),
  slowRecovery: flag(),
});

export const stored = {
  board: { id: "rolesSagaBoard00", type: "saga", schema: sagaSchema },
  actors: { traveller: travellerSchema, extra: extraSchema },
  items: { role: roleSchema },
  secrets: secretsSchema,
  settings: settingsSchema,
};
