import { hpOf } from "../../../src/guests/deathmatch/rules/fighters";
import { rules } from "../../../src/guests/deathmatch/rules/game";
import { stored } from "../../../src/guests/deathmatch/rules/schema";
import { inOrder } from "../../../src/rules/engine/schema";
import { MemoryTable } from "./memory-table";

/** Deathmatch in memory. Five players each have the contestant of their id, with 30 hit points and no modifiers. */
export class Arena extends MemoryTable {
  constructor() {
    super(stored, rules);
    for (const id of ["ann", "bo", "cy", "di", "ed"]) this.add(id, "deathmatchContestant", { maxHp: 30 });
  }

  actor = (id) => this.state.actors[id];
  system = (id) => this.actor(id).system;
  hp = (id) => hpOf(this.actor(id));
  latest = (id, rows) => inOrder(this.system(id)[rows]).at(-1);
  act = (actor, type, more = {}) => this.run(actor, { type, actor, ...more });
  host = (actor, type, more = {}) => this.run("host", { type, actor, ...more });

  /** Why a player's command is refused, without the front of the key. */
  why = async (actor, type, more = {}, user = actor) =>
    (await this.refusal(user, { type, actor, ...more })).replace("EA.Deathmatch.Refusal.", "");

  /** Gives an Item from the compendium, and returns its id. */
  async give(actor, key) {
    const of = Object.keys(this.state.library).find((type) => key in this.state.library[type]);
    await this.host(actor, "acquire", { of, key });
    return Object.values(this.actor(actor).items).findLast(({ system }) => system.key === key).id;
  }

  async bind(actor, other, second) {
    await this.act(actor, "proposeBond", { other });
    await this.answer(other);
    return second && this.answer(second);
  }

  async kill(actor, killer = "") {
    await this.host(actor, "hurt", { amount: 99, killer });
    return this.host(actor, "judge", { lives: false });
  }
}
