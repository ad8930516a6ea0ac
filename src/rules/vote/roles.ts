/** What the eliminated do next. A Spectator's players own the rivals for as long as the role lasts. */
import * as v from "valibot";
import { find, id, inOrder, remove, removeWhere } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { OWNER, owns } from "../engine/world";
import { castOf } from "../season/cast";
import { command, contestantOf, type Contestant, type State } from "../state";
import { ROLES, type Exit } from "./schema";
import { eliminatedOf } from "./votes";

/** How someone who is out now left. */
export const exitOf = (state: State, { id, system }: Contestant): Exit | undefined =>
  system.status === "eliminated"
    ? inOrder(state.board.system.exits).findLast(({ actor, back }) => actor === id && !back)
    : undefined;

export const rolesOf = (state: State, actor: Contestant) => ROLES.filter((role) => exitOf(state, actor)?.roles[role]);

/** Where the ownership on loan differs from what the Spectators should have. */
function loanChanges(state: State) {
  const spectators = eliminatedOf(state).filter((actor) => exitOf(state, actor)?.roles.spectator);
  const users = Object.values(state.users).filter(
    (user) => !user.isHost && spectators.some((actor) => owns(user, actor)),
  );
  const wanted = castOf(state)
    .filter(({ type }) => type === "rival")
    .flatMap((rival) => users.map((user) => ({ key: `${rival.id}_${user.id}`, rival, user: user.id })));
  const { loans } = state.board.system;
  return {
    begun: wanted.filter(({ key }) => !find(loans, key)),
    ended: Object.entries(loans).filter(([key]) => !wanted.some((loan) => loan.key === key)),
  };
}

export function settleLoans(state: State): void {
  const { loans } = state.board.system;
  const { begun, ended } = loanChanges(state);
  for (const [key, { actor, user, before }] of ended) {
    const ownership = find(state.actors, actor)?.ownership ?? {};
    if (before === null) remove(ownership, user);
    else ownership[user] = before;
    remove(loans, key);
  }
  for (const { key, rival, user } of begun) {
    loans[key] = { actor: rival.id, user, before: rival.ownership[user] ?? null };
    rival.ownership[user] = OWNER;
  }
}

/** Makes a user an owner for good, so that the end of a loan does not take it away again. */
export function giveOutright(state: State, actor: Contestant, user: string): void {
  actor.ownership[user] = OWNER;
  removeWhere(state.board.system.loans, (loan) => loan.actor === actor.id && loan.user === user);
}

export const setRole = command({
  by: "owner",
  input: { actor: id, role: v.picklist(ROLES), on: v.boolean() },
  run(state, { role, on, ...input }, turn) {
    const actor = contestantOf(state, input.actor);
    const { name } = actor;
    const exit = exitOf(state, actor) ?? refuse("EA.Refusal.Exit.Playing", { name });
    if (actor.type === "rival") refuse("EA.Refusal.Exit.Rival");
    if (exit.roles[role] === on) refuse("EA.Refusal.NoChange");
    exit.roles[role] = on;
    settleLoans(state);
    turn.log(text(on ? "EA.Log.TakeRole" : "EA.Log.LeaveRole", { name, role: text(`EA.Exit.Role.${role}`) }));
  },
});

/** Rivals come and go, and so may a Spectator's own contestant. */
export const lendRivals = command({
  by: "table",
  input: {},
  run(state, _, turn) {
    settleLoans(state);
    turn.log(text("EA.Log.LendRivals"));
  },
});

export function loansDue(state: State) {
  const { begun, ended } = loanChanges(state);
  return begun.length || ended.length ? [{ type: "lendRivals" }] : [];
}
