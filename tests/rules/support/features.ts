import { storedDiceOf } from "../../../src/rules/effects/stored-dice";
import { library, Show } from "./show";

/** A show whose contestants are handed copies of the shipped features. */
export class FeatureShow extends Show {
  /** The copy's id is its key. */
  grant(actor, ...keys) {
    for (const key of keys) this.edit(`actors.${actor}.items.${key}`, { ...library.feature[key], id: key });
    return this;
  }

  archetype(actor, key, level = 1) {
    const source = library.archetype[key];
    this.edit(`actors.${actor}.items.${key}`, { ...source, id: key, system: { ...source.system, level } });
    return this;
  }

  /** The command with which `actor` uses a feature, on the latest check of `on` if given. */
  ability(actor, item, { on, text, ...picks } = {}) {
    const effect = this.actor(actor).items[item].system.effects.findIndex(({ kind }) => kind === "ability");
    return { type: "useAbility", actor, item, effect, picks, text, on: on && this.on(on) };
  }

  use = (actor, item, options) => this.run(actor, this.ability(actor, item, options));
  whyNot = (actor, item, options) => this.refusal(actor, this.ability(actor, item, options));
  adjust = (actor, of, amount) => this.run("host", { type: "adjust", actor, of, amount });
  faceList = (actor) => this.latest(actor).dice.map(({ face }) => face);
  tray = (actor) => storedDiceOf(this.state, this.actor(actor)).map(({ face }) => face);
  storedId = (actor, face) => Object.values(this.actor(actor).system.stored).find((die) => die.face === face).id;

  /** Prepares one die in each of several scenes, at no cost in the end. */
  async prepare(actor, ...faces) {
    for (const face of faces) {
      await this.rig(face).use(actor, "prepared-pool");
      await this.adjust(actor, "destiny", 1);
      await this.endScene();
    }
  }

  useStored = (actor, face, roller, die) => ({
    type: "useStoredDie",
    actor,
    stored: this.storedId(actor, face),
    on: this.on(roller),
    die,
  });
}
