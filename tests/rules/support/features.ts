import { storedDiceOf } from "../../../src/rules/effects/stored-dice";
import { library, Show } from "./show";

/** A show with Archetypes, the use of features and stored dice at hand. */
export class FeatureShow extends Show {
  archetype(actor, key, level = 1) {
    const source = library.archetype[key];
    this.edit(`actors.${actor}.items.${key}`, { ...source, id: key, system: { ...source.system, level } });
    return this;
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
