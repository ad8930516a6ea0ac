import { rules } from "../../../src/guests/storypath/rules/game";
import { readRoll } from "../../../src/guests/storypath/rules/dice";
import { momentumOf } from "../../../src/guests/storypath/rules/momentum";
import { stored } from "../../../src/guests/storypath/rules/schema";
import { inOrder } from "../../../src/rules/engine/schema";
import { itemFrom, MemoryTable } from "../../rules/support/memory-table";

/** `count` successes in a pool, with no 1 among the rest. */
export const hits = (count, pool) => Array.from({ length: pool }, (_, at) => (at < count ? 9 : 4));

export const skills = (dots) => Object.fromEntries(Object.entries(dots).map(([key, each]) => [key, { dots: each }]));

/** Unless a test says otherwise, every Attribute is 2 and every Skill 0. */
export class Story extends MemoryTable {
  constructor(cast = { ann: {} }, settings = {}) {
    super(stored, rules, { settings });
    for (const [id, system] of Object.entries(cast)) this.add(id, "storypathCharacter", system);
  }

  of = (id) => this.state.actors[id];
  userOf = (id) => (id in this.state.users ? id : "host");
  act = (actor, command) => this.run(this.userOf(actor), { actor, ...command });
  why = async (actor, command) =>
    (await this.refusal(this.userOf(actor), { actor, ...command })).replace("EA.Storypath.Refusal.", "");
  last = (actor) => inOrder(this.of(actor).system.rolls).at(-1);
  reading = (actor) => readRoll(this.last(actor));
  onLast = (actor, command) => this.act(actor, { roll: this.last(actor).id, ...command });
  whyOnLast = (actor, command) => this.why(actor, { roll: this.last(actor).id, ...command });
  fill = (momentum) => this.run("host", { type: "setMomentum", momentum });

  get momentum() {
    return momentumOf(this.state);
  }

  /** Gives a shipped Item by its key, which is then its id, or one that is written here. */
  give(actor, id, type, system) {
    const shipped = Object.values(this.state.library).find((ofType) => id in ofType)?.[id];
    const item = type ? itemFrom(stored.items, { type, name: id, system }) : shipped;
    this.edit(`actors.${actor}.items.${id}`, { ...item, id });
    return this;
  }

  /** Rolls exactly these faces, so it also checks the size of the pool. */
  async roll(actor, faces, options = {}) {
    const id = await this.rig(...faces).act(actor, { ...ROLL, ...options });
    if (this.faces.length) throw new Error(`${this.faces.length} rigged dice were not rolled.`);
    return id;
  }
}

export const ROLL = { type: "roll", skill: "athletics", attribute: "dexterity" };
