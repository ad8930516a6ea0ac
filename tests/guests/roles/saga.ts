// The Roles that We Play in memory, with the shipped roles.
import { rules } from "../../../src/guests/roles/rules/game";
import { fullHealth, profileOf } from "../../../src/guests/roles/rules/profile";
import { verdictOn } from "../../../src/guests/roles/rules/roll";
import { stored } from "../../../src/guests/roles/rules/schema";
import { inOrder } from "../../../src/rules/engine/schema";
import { libraryFor, MemoryTable } from "../../rules/support/memory-table";

export const library = libraryFor(stored.items);

/** Takes a role with its own stats. */
export const casting = (actor, role) => ({ type: "takeRole", actor, role, stats: library.role[role].system.stats });

export class Saga extends MemoryTable {
  /**
   * `ann` is the Hedge Warden (Combat +3, Willpower +2, Lore +1), `bo` the Understudy (Combat -1, Mundane +2) and `cy`
   * the Tide-Borrowed (Lore +2). `thug` is a level 2 extra with 10 health.
   */
  static async start(settings = {}) {
    const saga = new Saga(stored, rules, { settings, library });
    for (const [actor, role] of Object.entries({ ann: "hedge-warden", bo: "understudy", cy: "tide-borrowed" }))
      await saga.add(actor, "traveller").run(actor, casting(actor, role));
    return saga.add("thug", "extra", { level: 2 });
  }

  of = (id) => this.state.actors[id].system;
  nature = (id) => this.state.secrets.natures[id];
  health = (id) => fullHealth(this.state.actors[id], profileOf(this.state, this.state.actors[id])) - this.of(id).wounds;
  latest = (id) => inOrder(this.of(id).rolls).at(-1);
  verdict = (roller, target) => verdictOn(this.latest(roller), this.latest(roller).targets[target]);
  told = (id) => rules.confides(this.state, this.state.users[id]);
  note = (holder = this.state.board.id) => inOrder((this.state.actors[holder] ?? this.state.board).system.notes).at(-1);
  host = (type, input = {}) => this.run("host", { type, ...input });
  userOf = (actor) => (this.state.users[actor] ? actor : "host");

  /** A command by the actor's own player. */
  act = (actor, type, input = {}) => this.run(this.userOf(actor), { type, actor, ...input });
  refused = async (actor, type, input = {}) =>
    (await this.refusal(this.userOf(actor), { type, actor, ...input })).replace("EA.Roles.Refusal.", "");

  async roll(actor, faces, intent = {}) {
    await this.rig(...faces).act(actor, "roll", intent);
    if (this.faces.length) throw new Error(`${this.faces.length} rigged dice were not rolled.`);
    return this.latest(actor);
  }

  /** The `roller` and `roll` of a command on someone's latest roll. */
  on = (roller) => ({ roller, roll: this.latest(roller).id });

  /** Sets a traveller's level and generic abilities outright. */
  async become(actor, level, ...generics) {
    const { vault } = this.state.board.system;
    const secrets = structuredClone(this.state.secrets);
    secrets.natures[actor].generics = generics;
    this.write(this.vault.store(vault, secrets));
    this.edit(`actors.${actor}.system.level`, level);
  }
}
