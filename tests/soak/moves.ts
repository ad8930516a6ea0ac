// Random commands. Most are plausible, since their ids come from the state; many are still against the rules.
import { describe } from "../../src/documents/describe";
import { decide } from "../../src/rules/engine/decide";
import { askedIn, promptOf } from "../../src/rules/engine/questions";
import { recordsOf } from "../../src/rules/engine/records";
import { inOrder } from "../../src/rules/engine/schema";
import { contestantsOf } from "../../src/rules/state";

const COMMON = {
  rollCheck: 14,
  convert: 8,
  useAbility: 22,
  answer: 8,
  undo: 6,
  castBallot: 6,
  takeConflict: 3,
  endScene: 3,
  rollEntrants: 3,
  revealPlace: 3,
  closeVote: 2,
  closeChallenge: 2,
  askReckoning: 2,
  useStoredDie: 2,
};

function poolsFor(state, rules, chance, actor) {
  const ids = (rows) => Object.keys(rows ?? {}).slice(-4);
  const everyone = contestantsOf(state);
  const cast = everyone.map(({ id }) => id);
  const teams = Object.keys(state.actors).filter((id) => !cast.includes(id));
  const { system: board } = state.board;
  const latest = (each) => inOrder(each.system.checks).at(-1)?.id;
  const items = Object.values(actor.items);
  const item = chance.pick(items);
  const roller = chance.pick([actor, chance.pick(everyone)]);
  const asked = chance.pick(askedIn(state).filter(({ question }) => !question.answer));
  const keys = (type) => Object.keys(state.library[type]);
  const conflicts = [
    ...keys("conflict"),
    ...items.filter(({ type }) => type === "conflict").map(({ system }) => system.key),
  ];
  return {
    ...Object.fromEntries(
      ["target", "actors", "entrants", "members", "picked", "favor", "spotlight", "levels", "side"].map((name) => [
        name,
        cast,
      ]),
    ),
    ...Object.fromEntries(["archetype", "from", "to"].map((name) => [name, keys("archetype")])),
    actor: [actor.id],
    check: [latest(actor)],
    on: [{ actor: roller.id, check: latest(roller) }, undefined],
    item: [item?.id],
    effect: [0, 0, 0, 1],
    picks: [
      {
        die: String(chance.int(3)),
        target: chance.pick(cast),
        payment: chance.pick(conflicts),
        step: chance.pick(conflicts),
      },
    ],
    features: [undefined, undefined, undefined, [`${item?.id}:0`]],
    purpose: [undefined],
    pick: conflicts,
    steps: conflicts,
    key: [...keys("bias"), ...keys("twist"), undefined],
    feature: keys("feature"),
    template: [...keys("challenge"), undefined],
    team: teams,
    teams,
    question: [asked?.question.id],
    choice: (asked && promptOf(rules.questions, state, asked)?.choices.map(({ id }) => id)) || ["yes"],
    stored: ids(actor.system.stored),
    entry: ids(actor.system.entries),
    challenge: ids(board.challenges),
    vote: ids(board.votes),
    twist: ids(board.twists),
    what: ids(board.twists),
    circumstance: ["using legs", "using arms"],
    circumstances: ["using legs", "using arms"],
    destiny: [0, 0, 1, 2, 3],
    die: [0, 1, 2],
    conversion: [0],
  };
}

function valueFor(schema, name, pools, chance) {
  const { type, options, entries, row, initial } = describe(schema);
  if (type === "array" && name !== "features")
    return Array.from({ length: chance.int(4) }, () => valueFor(row, name, pools, chance));
  if (pools[name]) return chance.pick(pools[name]);
  if (initial !== undefined && chance.int(3) === 0) return undefined;
  if (entries)
    return Object.fromEntries(
      Object.entries(entries).map(([field, each]) => [field, valueFor(each, field, pools, chance)]),
    );
  if (type === "picklist") return chance.pick(options);
  if (type === "boolean") return chance.int(3) === 0;
  return type === "string" ? "Words" : chance.pick([1, 1, 2, 2, 3, 4, -1]);
}

/** A command of this type, and who gives it: usually someone who may. */
function moveOf(type, state, rules, chance) {
  const actor = chance.pick(contestantsOf(state));
  const anyone = chance.pick(Object.values(state.users));
  if (type === "undo") {
    const record = chance.pick(recordsOf(state).slice(-6));
    return { user: chance.pick([state.users.host, anyone]), command: { type, command: record?.id ?? "none" } };
  }
  const { input, by } = rules.commands[type];
  const pools = poolsFor(state, rules, chance, actor);
  const fields = Object.entries(input).map(([name, schema]) => [name, valueFor(schema, name, pools, chance)]);
  const usual = (by !== "host" && type !== "answer" && state.users[actor.id]) || state.users.host;
  return {
    user: chance.int(10) ? usual : anyone,
    command: JSON.parse(JSON.stringify({ type, ...Object.fromEntries(fields) })),
  };
}

/** Three moves in four are sought out to be legal in this state. A race may still make them illegal on arrival. */
export function randomMove(state, rules, chance) {
  const types = [...Object.keys(rules.commands), "undo"].filter((type) => type !== "endEpisode");
  const weighted = types.flatMap((each) => Array(COMMON[each] ?? 1).fill(each));
  const dice = ({ count }) => Array(count).fill(3);
  let move = moveOf(chance.pick(weighted), state, rules, chance);
  for (let tries = chance.int(4) ? 30 : 0; tries && move.command.type !== "undo"; tries--) {
    const attempt = {
      id: "trialxxxxxxxxxxx",
      user: move.user,
      audience: { by: move.user.id, whisper: [], blind: false },
      dice,
    };
    if (decide(rules, state, move.command, attempt).outcome !== "refused") break;
    move = moveOf(tries % 6 ? move.command.type : chance.pick(weighted), state, rules, chance);
  }
  return move;
}
