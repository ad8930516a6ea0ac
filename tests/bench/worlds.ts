// The benchmark's worlds. Their seasons are played through the real rules in memory, then turned into documents.
import { freeze } from "immer";
import { challengesOf } from "../../src/rules/challenges/results";
import { rules } from "../../src/rules/game";
import { castOf } from "../../src/rules/season/cast";
import { contestantsOf } from "../../src/rules/state";
import { liveVote } from "../../src/rules/vote/votes";
import { MemoryTable } from "../rules/support/memory-table";
import { game, library } from "../rules/support/show";
import { SEATS, userIdOf } from "../stand-in/common/seats.js";

const HOST = userIdOf("host");
const BOARD = "eliminationArc00";
const ATTRIBUTES = ["physical", "mental", "social"];
const CARDS = ["checks", "challenges", "votes", "exits", "notes"];
const ARCHETYPES = ["emotional", "intelligent", "leader", "performer", "antagonist"];
/** Of a past episode's cast, this many roll checks of their own and cast ballots. */
const REGULARS = 6;

const actorId = (at) => `contestant${String(at).padStart(6, "0")}`;

/** What a card stores of its dice. */
function rollOf({ dice }) {
  const results = dice.map(({ face }) => ({ result: face, active: true, count: Number(face >= 5) }));
  const die = { class: "Die", options: {}, evaluated: true, number: dice.length, faces: 6, modifiers: ["cs>=5"] };
  const [formula, total] = [`${dice.length}d6cs>=5`, results.filter(({ count }) => count).length];
  const terms = [{ ...die, results }];
  return JSON.stringify({ class: "CheckRoll", options: {}, dice: [], formula, terms, total, evaluated: true });
}

class Season extends MemoryTable {
  cards = [];
  #seed = 1;

  constructor() {
    super({ ...game, board: { ...game.board, id: BOARD } }, rules, { library });
    const users = Object.entries(SEATS).map(([seat, { name }]) => ({
      id: userIdOf(seat),
      name,
      isHost: !seat.startsWith("player"),
    }));
    this.stored = freeze({ ...this.stored, users: Object.fromEntries(users.map((user) => [user.id, user])) }, true);
  }

  random(count, sides) {
    return Array.from({ length: count }, () => {
      this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
      return Math.floor((this.#seed / 2 ** 32) * sides) + 1;
    });
  }

  host = (type, input = {}) => this.run(HOST, { type, ...input });

  /** Two teams, the second of rivals. The first contestant, whose actions are timed, is the same in every world. */
  async cast(size) {
    const conflicts = Object.keys(library.conflict);
    const ids = Array.from({ length: size }, (_, at) => actorId(at));
    for (const [at, actor] of ids.entries()) {
      this.add(actor, at < size / 2 ? "contestant" : "rival", { points: { physical: 8, mental: 6, social: 4 } });
      this.edit(`actors.${actor}.name`, `Contestant ${at + 1}`);
      this.edit(`actors.${actor}.img`, "systems/elimination-arc/assets/icons/person-pink.svg");
      this.edit(`actors.${actor}.ownership`, { default: 2, ...(at < 3 && { [userIdOf(`player${at + 1}`)]: 3 }) });
      await this.host("setArchetypeLevel", { actor, archetype: ARCHETYPES[at % 5], level: 10 - (at % 7) });
      for (const step of at ? [at, at + 7] : [0])
        await this.host("takeConflict", { actor, pick: conflicts[step % conflicts.length] });
    }
    await this.host("createTeam", { name: "Hopefuls", members: ids.slice(0, size / 2) });
    await this.host("createTeam", { name: "Rivals", members: ids.slice(size / 2) });
  }

  /** A race for the whole cast, then two checks each for `rollers` of them. */
  async play(rollers) {
    const cast = castOf(this.state).map(({ id }) => id);
    await this.host("startChallenge", { format: "race", uneven: true });
    const challenge = challengesOf(this.state).at(-1).id;
    await this.host("rollEntrants", { challenge, actors: cast, temper: "never" });
    await this.host("closeChallenge", { challenge });
    for (let at = 0; at < rollers * 2; at++)
      await this.host("rollCheck", { actor: actorId(at % rollers), attribute: ATTRIBUTES[at % 3], difficulty: 2 });
    await this.host("endScene");
  }

  /** Whoever is voted out is brought back, so that the last episode has the whole cast. */
  async finish() {
    await this.host("openVote", { team: this.state.actors[actorId(0)].system.team });
    const { id: vote, candidates } = liveVote(this.state);
    for (let at = 0; at < REGULARS; at++)
      await this.host("castBallot", { actor: actorId(at), vote, stance: "against", target: actorId(REGULARS) });
    await this.host("closeVote", { vote, picked: candidates.map(({ id }) => id) });
    while (liveVote(this.state)) await this.host("revealPlace", { vote, hurry: true });
    this.post();
    await this.host("endEpisode");
    for (const { id: actor, system } of contestantsOf(this.state))
      if (system.status === "eliminated") await this.host("bringBack", { actor });
  }

  /** Adds this episode's cards to the chat. */
  post() {
    const { board, actors } = this.state;
    const rows = [board, ...Object.values(actors)].flatMap((holder) =>
      CARDS.flatMap((collection) =>
        Object.values(holder.system[collection] ?? {}).map((row) => ({ holder, collection, row })),
      ),
    );
    const shown = rows.filter(({ row }) => row.period === rules.period(this.state) && !row.on);
    for (const { holder, collection, row } of shown.sort((a, b) => a.row.order - b.row.order))
      this.cards.push({
        _id: row.id,
        type: "card",
        author: HOST,
        content: "<div></div>",
        speaker: holder === board ? {} : { actor: holder.id, alias: holder.name },
        rolls: row.dice ? [rollOf(row)] : [],
        system: { game: "arc", collection, holder: holder.id, snapshot: row },
      });
  }
}

const sourceOf = ({ id, items, ...document }) => ({
  ...document,
  _id: id,
  name: document.name || "Season",
  img: document.img || "icons/svg/mystery-man.svg",
  ...(items && { items: Object.values(items).map(sourceOf) }),
});

/** A world after `filed` episodes and one scene of the next. Old cards are repeated until the chat has `cards`. */
export async function makeWorld({ cast, filed, cards = 0 }) {
  const season = new Season();
  await season.cast(cast);
  for (let episode = 0; episode < filed; episode++) {
    await season.play(REGULARS);
    await season.finish();
  }
  const past = [...season.cards];
  await season.play(cast);
  season.post();
  const copies = Array.from({ length: Math.max(0, cards - season.cards.length) }, (_, at) => ({
    ...past[at % past.length],
    _id: `card${String(at).padStart(12, "0")}`,
  }));
  const { board, actors } = season.state;
  const documents = {
    actors: [board, ...Object.values(actors)].map(sourceOf),
    messages: [...copies, ...season.cards].map((card, at) => ({ ...card, timestamp: at + 1 })),
  };
  const { team } = actors[actorId(0)].system;
  const ids = { hero: actorId(0), ally: actorId(1), rival: actorId(cast - 1), team, board: BOARD };
  return { documents, ids, keys: season.vault.keyring.read() };
}
