// Any game's rules behind the real executor, with the documents replaced by one object in memory.
import { freeze } from "immer";
import * as v from "valibot";
import { applyChanges } from "../../../src/rules/engine/apply";
import { undrafted } from "../../../src/rules/engine/drafts";
import { openQuestions } from "../../../src/rules/engine/questions";
import { withUnfinished } from "../../../src/rules/engine/records";
import { Executor } from "../../../src/table/executor";
import { Vault } from "../../../src/table/vault";
import { readPackSources } from "../../../tools/packs/sources.js";

export const HOST = { id: "host", name: "Host", isHost: true };
export const PLAYERS = ["ann", "bo", "cy", "di", "ed"].map((id) => ({ id, name: id, isHost: false }));

const shipped = Object.values(await readPackSources()).flat();

/** A document as the rules see it. */
export const itemFrom = (schemas, { _id = "homebrew", type, name, img = "", system }) => ({
  id: _id,
  type,
  name,
  img,
  system: v.parse(schemas[type], system),
});

/** The real pack sources, by type and key. */
export const libraryFor = (schemas) =>
  Object.fromEntries(
    Object.keys(schemas).map((type) => [
      type,
      Object.fromEntries(
        shipped
          .filter((each) => each._key.startsWith("!items!") && each.type === type)
          .map((each) => [each.system.key, itemFrom(schemas, each)]),
      ),
    ]),
  );

export class MemoryTable {
  faces = [];
  writes = 0;
  #ids = 0;
  #codes = [];
  vault = new Vault({ read: () => this.#codes, write: async (codes) => void (this.#codes = codes) });

  /** `game` has the schemas of a `StoredGame`. */
  constructor(game, rules, { settings = {}, library = libraryFor(game.items) } = {}) {
    Object.assign(this, { game, rules });
    const { id, type, schema } = game.board;
    this.stored = freeze(
      {
        board: { id, type, name: "", img: "", ownership: {}, system: v.parse(schema, {}), items: {} },
        actors: {},
        secrets: v.parse(game.secrets, {}),
        library: undrafted(library),
        users: Object.fromEntries([HOST, ...PLAYERS].map((user) => [user.id, user])),
        settings: v.parse(game.settings, settings),
      },
      true,
    );
    this.executor = new Executor(rules, {
      vault: this.vault,
      tab: "tab",
      term: () => 1,
      handOver: () => undefined,
      read: () => this.state,
      user: () => HOST,
      mayExecute: () => true,
      write: async (changes) => this.write(changes),
      publish: async () => undefined,
      random: (count, sides) => this.random(count, sides),
      newId: () => this.newId(),
      report: (error) => void (this.fault = error),
    });
  }

  get state() {
    return withUnfinished(this.stored);
  }

  newId = () => `id${String(++this.#ids).padStart(14, "0")}`;

  /** Queues the faces of the next dice. Rolling more than were queued is an error. */
  rig(...faces) {
    this.faces.push(...faces);
    return this;
  }

  random(count) {
    if (this.faces.length < count) throw new Error(`${count} dice were rolled, and ${this.faces.length} rigged.`);
    return this.faces.splice(0, count);
  }

  write(changes) {
    this.writes++;
    const next = applyChanges(this.stored, changes);
    const resealed = next.board.system.vault !== this.stored.board.system.vault;
    const secrets = resealed
      ? v.parse(this.game.secrets, this.vault.read(next.board.system.vault).secrets)
      : next.secrets;
    this.stored = freeze({ ...next, secrets }, true);
  }

  /** A plain edit, as on a sheet: `edit("actors.ann.system.away", true)`. */
  edit(path, after) {
    this.write([{ path: path.split("."), after }]);
  }

  /** The same within the library: `editLibrary("conflict.leg.name", "Knee")`. */
  editLibrary(path, after) {
    const library = applyChanges({ ...this.stored.library }, [{ path: path.split("."), after }]);
    this.stored = freeze({ ...this.stored, library: undrafted(library) });
  }

  /** Adds an Actor. If its id is a player's, that player owns it. */
  add(id, type, system = {}) {
    const actor = { id, type, name: id, img: "", ownership: { [id]: 3 }, items: {} };
    this.edit(`actors.${id}`, { ...actor, system: v.parse(this.game.actors[type], system) });
    return this;
  }

  /** Resolves with `{ok, id, reason}` once everything that falls due has run too. */
  async attempt(userId, command, { whisper = [], blind = false, id = this.newId() } = {}) {
    const request = { game: "", id, period: this.rules.period(this.state), command, dice: [], whisper, blind };
    const result = await this.executor.execute(request, this.state.users[userId]);
    await this.executor.catchUp();
    if (this.fault) throw this.fault;
    return result;
  }

  /** Gives a command that must be accepted, and returns its id. */
  async run(userId, command, options) {
    const result = await this.attempt(userId, command, options);
    if (!result.ok) throw new Error(`${command.type} was refused: ${JSON.stringify(result.reason)}`);
    return result.id;
  }

  /** The key of the reason that a command is refused, without `EA.Refusal.`; "accepted" if it is not. */
  async refusal(userId, command, options) {
    const result = await this.attempt(userId, command, options);
    return result.ok ? "accepted" : result.reason.key.replace("EA.Refusal.", "");
  }

  undo = (command, userId = "host") => this.run(userId, { type: "undo", command });

  questions = (userId = "host") => openQuestions(this.rules.questions, this.state, this.state.users[userId]);

  /** Answers the oldest open question. */
  answer = (userId, choice = "yes", reply = "") =>
    this.run(userId, { type: "answer", question: this.questions(userId)[0].question.id, choice, reply });

  /** The state without logs and ciphertext, for comparing before and after. */
  get played() {
    const { board, actors, secrets } = this.state;
    return JSON.parse(
      JSON.stringify({ board, actors, secrets }, (key, value) =>
        key === "log" || key === "vault" ? undefined : value,
      ),
    );
  }
}
