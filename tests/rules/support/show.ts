import { sentimentOf } from "../../../src/rules/audience/sentiment";
import { resultOf } from "../../../src/rules/check/result";
import { conflictsOf } from "../../../src/rules/conflicts/held";
import { nameOf } from "../../../src/rules/conflicts/name";
import { destinyOf } from "../../../src/rules/contestants/destiny";
import { inOrder } from "../../../src/rules/engine/schema";
import { rules } from "../../../src/rules/game";
import { ACTOR_SCHEMAS, ITEM_SCHEMAS } from "../../../src/rules/schemas";
import { seasonSchema, secretsSchema, settingsSchema } from "../../../src/rules/season/schema";
import { itemFrom, libraryFor, MemoryTable } from "./memory-table";

export const game = {
  board: { id: "season", type: "season", schema: seasonSchema },
  actors: ACTOR_SCHEMAS,
  items: ITEM_SCHEMAS,
  secrets: secretsSchema,
  settings: settingsSchema,
};
export const library = libraryFor(ITEM_SCHEMAS);
export const toHost = { whisper: ["host"] };

/** Elimination Arc in memory. `ann`, `bo` and `cy` each play the contestant of that id, with pools of 4, 3 and 2. */
export class Show extends MemoryTable {
  constructor(options = {}) {
    super(game, rules, { library, ...options });
    for (const id of ["ann", "bo", "cy"]) this.add(id, "contestant", { points: { physical: 8, mental: 6, social: 4 } });
  }

  host = (type, input = {}) => this.run("host", { type, ...input });
  actor = (id) => this.state.actors[id];
  destiny = (id) => destinyOf(this.state, this.actor(id));
  sentiment = (id) => sentimentOf(this.state, this.actor(id));
  conflicts = (id) => conflictsOf(this.actor(id)).map((conflict) => nameOf(conflict));
  item = (id, key) => Object.values(this.actor(id).items).find(({ system }) => system.key === key);
  latest = (id) => inOrder(this.actor(id).system.checks).at(-1);
  result = (id) => resultOf(this.latest(id));

  /** The `actor` and `check` of a command on someone's latest check. */
  on = (id) => ({ actor: id, check: this.latest(id).id });

  roll(actor, faces, intent = {}, options = {}) {
    this.rig(...faces);
    const user = this.state.users[actor] ? actor : "host";
    return this.run(user, { type: "rollCheck", actor, attribute: "physical", difficulty: 2, ...intent }, options);
  }

  convert = (actor, ...steps) => this.run("host", { type: "convert", ...this.on(actor), steps });

  async give(actor, pick, tier = 1) {
    for (let step = 0; step < tier; step++) await this.run("host", { type: "takeConflict", actor, pick });
  }

  /** Hands over copies of shipped features. A copy's id is its key. */
  grant(actor, ...keys) {
    for (const key of keys) this.edit(`actors.${actor}.items.${key}`, { ...library.feature[key], id: key });
    return this;
  }

  /** Hands over a feature made of these effects, with the id `homebrew`. */
  homebrew(actor, effects, name = "Homebrew") {
    const item = itemFrom(ITEM_SCHEMAS, { type: "feature", name, system: { key: "homebrew", effects } });
    this.edit(`actors.${actor}.items.homebrew`, item);
  }

  /** The command with which `actor` uses a feature, on the latest check of `on` if given. */
  ability(actor, item, { on, text, ...picks } = {}) {
    const effect = this.actor(actor).items[item].system.effects.findIndex(({ kind }) => kind === "ability");
    return { type: "useAbility", actor, item, effect, picks, text, on: on && this.on(on) };
  }

  endScene = () => this.run("host", { type: "endScene" });
  endEpisode = (options = {}) => this.run("host", { type: "endEpisode", ...options });
}
