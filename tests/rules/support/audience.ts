import { entriesOf } from "../../../src/rules/audience/entries";
import { offersOf } from "../../../src/rules/audience/offers";
import { Show } from "./show";

/** A show with the Host's side of the Audience at hand. */
export class Studio extends Show {
  refused = (type, input = {}, user = "host") => this.refusal(user, { type, ...input });
  bias = (key) => this.host("setBias", { key });
  award = (award, ...actors) => this.host("award", { award, actors });
  entries = (id) => entriesOf(this.state, this.actor(id), "sentiment");
  reasons = (id) => this.entries(id).map(({ reason }) => reason.key);
  offers = (key) => offersOf(this.state).filter(({ text }) => text.key === `EA.Offer.${key}`);
  take = (key, choice) => this.host("answerOffer", { offer: this.offers(key)[0].id, choice });
  spring = (key, target) => this.host("springTwist", { key, target });
  twist = () => Object.keys(this.state.board.system.twists).at(-1);
  confided = (user) => Object.values(this.rules.confides(this.state, this.state.users[user]).told);

  /** Approves a Reckoning with a Broken Leg, and returns its id. */
  async reckoning(actor) {
    await this.give(actor, "leg", 2);
    await this.host("askReckoning", { actor, item: this.item(actor, "leg").id });
    return Object.keys(this.actor(actor).system.reckonings).at(-1);
  }

  /** The players on "red", and the rivals rex, roz and rue on "blue". */
  withTeams() {
    this.add("red", "team").add("blue", "team");
    for (const id of ["ann", "bo", "cy"]) this.edit(`actors.${id}.system.team`, "red");
    for (const id of ["rex", "roz", "rue"]) this.add(id, "rival", { team: "blue" });
    return this;
  }
}
