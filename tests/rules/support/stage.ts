import { inOrder } from "../../../src/rules/engine/schema";
import { challengeResults } from "../../../src/rules/challenges/results";
import { purposeIn } from "../../../src/rules/challenges/rolls";
import { awaitedInChallenges, standingsOf } from "../../../src/rules/challenges/standing";
import { Show } from "./show";

/** A show with teams: ann, bo and cy are the Reds, and the rivals rex, roy and rue, with 2 dice each, the Blues. */
export class Stage extends Show {
  constructor(options = {}) {
    super(options);
    this.add("reds", "team").add("blues", "team", { temper: "never" });
    for (const id of ["ann", "bo", "cy"]) this.edit(`actors.${id}.system.team`, "reds");
    for (const id of ["rex", "roy", "rue"])
      this.add(id, "rival", { team: "blues", points: { physical: 4, mental: 4, social: 4 } });
  }

  get challenge() {
    return inOrder(this.state.board.system.challenges).at(-1);
  }

  get outcome() {
    return challengeResults(this.state).at(-1);
  }

  start = (brief) => this.run("host", { type: "startChallenge", entrants: ["ann", "bo", "cy"], ...brief });

  /** A command on the latest challenge. */
  act = (user, type, input = {}) => this.run(user, { type, challenge: this.challenge.id, ...input });

  refused = (user, type, input = {}) => this.refusal(user, { type, challenge: this.challenge.id, ...input });

  close = () => this.act("host", "closeChallenge");

  /** Four faces roll Physical, three Mental and two Social. */
  enter(actor, faces, { hidden = false, ...options } = {}) {
    const attribute = ["social", "mental", "physical"][faces.length - 2];
    return this.roll(actor, faces, { attribute, purpose: purposeIn(this.challenge, hidden) }, options);
  }

  /** The state on a user's own machine. */
  seenBy(id) {
    const { state, rules } = this;
    return id === "host" ? state : { ...state, secrets: null, confided: rules.confides(state, state.users[id]) };
  }

  standings = (id = "host") => standingsOf(this.seenBy(id), this.state.users[id], this.challenge);

  awaited = (id = "host") =>
    awaitedInChallenges(this.seenBy(id), this.state.users[id]).map((each) => `${each.actor.id} ${each.for}`);
}
