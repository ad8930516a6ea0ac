import { challengesOf } from "../../../src/rules/challenges/results";
import { ownedCopy } from "../../../src/rules/copies";
import { historyOf } from "../../../src/rules/season/history";
import { liveVote, votesOf } from "../../../src/rules/vote/votes";
import { library, Show } from "./show";

/** A show with the steps of a vote and its ceremony. */
export class Season extends Show {
  get vote() {
    return votesOf(this.state).at(-1);
  }

  status = (id) => this.actor(id).system.status;

  async award(amounts) {
    for (const [actor, amount] of Object.entries(amounts))
      await this.host("adjust", { actor, of: "sentiment", amount });
  }

  /** Gives someone a copy of a shipped Item. */
  hand(actor, type, key) {
    const copy = ownedCopy(library[type][key], this);
    this.edit(`actors.${actor}.items.${copy.id}`, copy);
  }

  /** Lends passive effects for this episode, as a twist does. */
  mark(actor, ...effects) {
    const { episode: period, scene } = this.state.board.system.clock;
    const mark = { id: this.newId(), order: 0, period, scene, source: "Twist", until: "episode" };
    const whole = effects.map((effect) => ({ fromTier: 1, toTier: 3, ...effect }));
    this.edit(`actors.${actor}.system.marks.${mark.id}`, { ...mark, effects: whole });
  }

  /** Records that someone resolved a Conflict in this episode. */
  mend(actor, tier) {
    const { episode: period, scene } = this.state.board.system.clock;
    const row = { id: this.newId(), order: 0, period, scene, key: "quiet", name: "Silenced", tier };
    this.edit(`actors.${actor}.system.mended.${row.id}`, row);
  }

  /** The players are on `red`, and the rivals `rex` and `sam` on `blue`. */
  withTeams() {
    this.add("red", "team").add("blue", "team");
    for (const id of ["ann", "bo", "cy"]) this.edit(`actors.${id}.system.team`, "red");
    for (const id of ["rex", "sam"]) this.add(id, "rival", { team: "blue", points: { physical: 8 } });
    return this;
  }

  /** Plays a challenge in which each rolls so many Successes, none of them critical. Returns the closing command. */
  async challenge(format, stakes, successes) {
    await this.host("startChallenge", { format, stakes, entrants: Object.keys(successes), attributes: ["physical"] });
    const challenge = challengesOf(this.state).at(-1).id;
    for (const [actor, count] of Object.entries(successes)) {
      this.rig(...[0, 1, 2, 3].map((at) => (at < count ? 6 : 1)));
      await this.host("rollEntrants", { challenge, actors: [actor] });
    }
    return this.host("closeChallenge", { challenge });
  }

  ballot = (actor, stance, target) => ({ type: "castBallot", actor, vote: this.vote.id, stance, target });

  cast = (actor, stance, target) =>
    this.run(this.state.users[actor] ? actor : "host", this.ballot(actor, stance, target));

  close = (input = {}) => this.host("closeVote", { vote: this.vote.id, ...input });
  reveal = (input = {}) => this.host("revealPlace", { vote: this.vote.id, ...input });

  /** Holds the rest of a ceremony, and gives each place as it was read out: name, standing, fate. */
  async ceremony(input = {}) {
    if (!liveVote(this.state)) await this.host("openVote");
    await this.close(input);
    while (liveVote(this.state)) await this.reveal();
    return this.read;
  }

  get read() {
    return this.vote.places.map(({ name, total, fate }) => `${name} ${total} ${fate}`);
  }

  /** The elimination table, a line for each contestant. */
  get table() {
    return historyOf(this.state).careers.map(({ placing, latest, episodes }) =>
      [placing ?? "?", latest.name, ...episodes.map((row) => row?.fate ?? "-")].join(" "),
    );
  }
}
