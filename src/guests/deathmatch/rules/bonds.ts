/** Soulbinding, and the draw that keeps the Soulbound together. */
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { ask, askedIn, promptOf, yesOrNo } from "../../../rules/engine/questions";
import { find, id, remove, typedNumber } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { isToken } from "../../../rules/engine/world";
import { assertSphere, command, livingContestant, paySphere, question, survivorsOf } from "./fighters";
import type { Fighter, State } from "./schema";

const LARGEST_BOND = 3;
const MAX_EPISODES = 50;

const namesOf = (fighters: Fighter[]) => fighters.map(({ name }) => name);

const bondOf = ({ board }: State, { id: actor }: Fighter) =>
  Object.entries(board.system.bonds).find(([, { members }]) => members.includes(actor));

export const partnersOf = (state: State, fighter: Fighter): Fighter[] =>
  (bondOf(state, fighter)?.[1].members ?? []).flatMap(
    (each) => (each !== fighter.id && find(state.actors, each)) || [],
  );

function setBond(state: State, members: Fighter[], turn: Turn): void {
  const { bonds } = state.board.system;
  for (const member of members) remove(bonds, bondOf(state, member)?.[0] ?? "");
  if (members.length > 1) bonds[turn.newId()] = { members: members.map((member) => member.id) };
}

/** Two who are left of three stay bound. */
export const leaveBond = (state: State, fighter: Fighter, turn: Turn): void =>
  setBond(state, partnersOf(state, fighter), turn);

/** Who must agree, and who pays, if `asker` binds to `other`. It refuses if they cannot. */
function proposal(state: State, asker: string, other: string) {
  const [joiner, target] = [livingContestant(state, asker), livingContestant(state, other)];
  if (joiner === target) refuse("EA.Deathmatch.Refusal.Self");
  if ([joiner, target].some(isToken)) refuse("EA.Deathmatch.Refusal.Token");
  if (partnersOf(state, joiner).length) refuse("EA.Deathmatch.Refusal.Bound", { name: joiner.name });
  const others = [target, ...partnersOf(state, target)];
  if (others.length >= LARGEST_BOND) refuse("EA.Deathmatch.Refusal.BondFull", { name: target.name });
  const payers = others.length > 1 ? [joiner] : [joiner, target];
  payers.forEach(assertSphere);
  return { joiner, target, others, payers };
}

function bind(state: State, { joiner, others, payers }: ReturnType<typeof proposal>, turn: Turn): void {
  payers.forEach(paySphere);
  const members = [...others, joiner];
  setBond(state, members, turn);
  const title = text("EA.Deathmatch.Bond.Made", { names: namesOf(members) });
  announce(joiner, turn, { title, lines: [text("EA.Deathmatch.Bond.Paid", { names: namesOf(payers) })] });
  turn.log(title);
}

/** Put to the one who was asked. It is stored on the asker. */
export const soulbind = question({
  data: { other: id },
  prompt(state, { other }, holder) {
    const { joiner, target, others } = proposal(state, holder.id, other);
    const key = others.length > 1 ? "EA.Deathmatch.Bond.AskJoin" : "EA.Deathmatch.Bond.AskPair";
    return { to: other, text: text(key, { name: joiner.name, other: target.name }), choices: yesOrNo() };
  },
  answer(state, { other }, { choice }, turn, holder) {
    if (choice !== "yes") return;
    const offered = proposal(state, holder.id, other);
    const second = offered.others[1];
    if (second)
      ask(state.board.system, turn, {
        kind: "soulbindThird",
        data: { joiner: holder.id, agreed: other, second: second.id },
      });
    else bind(state, offered, turn);
  },
});

/** Put to the second of a pair. It says that the first has agreed, so it counts only where players cannot write. */
export const soulbindThird = question({
  data: { joiner: id, agreed: id, second: id },
  prompt(state, data, holder) {
    const { joiner, others } = proposal(state, data.joiner, data.agreed);
    const second = others[1];
    if (holder.id !== state.board.id || second?.id !== data.second) refuse("EA.Refusal.Question.Gone");
    const words = text("EA.Deathmatch.Bond.AskJoin", { name: joiner.name, other: second.name });
    return { to: second.id, text: words, choices: yesOrNo() };
  },
  answer(state, { joiner, agreed }, { choice }, turn) {
    if (choice === "yes") bind(state, proposal(state, joiner, agreed), turn);
  },
});

export const proposeBond = command({
  by: "owner",
  input: { actor: id, other: id },
  run(state, { actor, other }, turn) {
    const { joiner, target } = proposal(state, actor, other);
    const isWaiting = askedIn(state).some(
      (asked) =>
        !asked.question.answer &&
        (asked.question.data.joiner ?? asked.holder.id) === actor &&
        promptOf({ soulbind, soulbindThird }, state, asked),
    );
    if (isWaiting) refuse("EA.Deathmatch.Refusal.Proposed", { name: joiner.name });
    ask(joiner.system, turn, { kind: "soulbind", data: { other } });
    turn.log(text("EA.Deathmatch.Log.Propose", { name: joiner.name, other: target.name }));
  },
});

/** The survivors, in the groups that a draw cannot split. */
export function groupsOf(state: State): Fighter[][] {
  const groups: Fighter[][] = [];
  for (const survivor of survivorsOf(state))
    if (!groups.flat().includes(survivor)) groups.push([survivor, ...partnersOf(state, survivor)]);
  return groups;
}

function shuffled<T>(items: T[], turn: Turn): T[] {
  const result: T[] = [];
  for (const item of items) {
    const [place = 1] = result.length ? turn.roll(1, { sides: result.length + 1, quiet: true }) : [];
    result.splice(place - 1, 0, item);
  }
  return result;
}

export const drawRound = command({
  by: "host",
  input: { episodes: typedNumber("EA.Deathmatch.Draw.Episodes", 1, MAX_EPISODES) },
  run(state, { episodes }, turn) {
    const groups = groupsOf(state);
    for (const survivor of groups.flat()) livingContestant(state, survivor.id, turn);
    if (episodes > groups.length) refuse("EA.Deathmatch.Refusal.TooFew", { count: groups.length });
    turn.reliesOn(["board", "system", "bonds"]);
    // The largest groups go first, each to the emptiest episode, which keeps the episodes close in size.
    const casts = Array.from({ length: episodes }, (): Fighter[] => []);
    for (const group of shuffled(groups, turn).sort((a, b) => b.length - a.length))
      casts.reduce((emptiest, cast) => (cast.length < emptiest.length ? cast : emptiest)).push(...group);
    const drawn = shuffled(casts, turn);

    const { system } = state.board;
    system.episodes = drawn.map((cast) => ({ cast: cast.map((each) => each.id) }));
    const title = text("EA.Deathmatch.Draw.Done", { round: ++system.round });
    const lines = drawn.map((cast, at) => text("EA.Deathmatch.Draw.Line", { number: at + 1, names: namesOf(cast) }));
    announce(state.board, turn, { title, lines });
    turn.log(title);
  },
});
