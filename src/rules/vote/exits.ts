/** Leaving the game, and coming back. */
import { buildOn, challengesOf, resultOfChallenge } from "../challenges/results";
import { findChallenge } from "../challenges/rolls";
import { fire } from "../effects/triggers";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { find, id, line } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { copyOf, isToken } from "../engine/world";
import { teamOf } from "../season/cast";
import { episodeOf } from "../season/clock";
import { command, contestantOf, findContestant, type Contestant, type State } from "../state";
import { offerFarewells } from "./farewells";
import { isImmune } from "./immunity";
import { exitOf, settleLoans } from "./roles";
import type { Exit } from "./schema";

export function sendHome(state: State, actor: Contestant, turn: Turn): void {
  const exit: Exit = {
    ...turn.stamp(),
    audience: copyOf(turn.everyone),
    actor: actor.id,
    name: actor.name,
    img: actor.img,
    team: teamOf(state, actor)?.id ?? "",
    roles: { ghost: false, spectator: false, underdog: false },
    back: 0,
  };
  state.board.system.exits[exit.id] = exit;
  actor.system.status = "eliminated";
  buildOn(state, turn, ({ stakes, entrants }) => stakes === "elimination" && actor.id in entrants);
  for (const { open, entrants } of challengesOf(state)) {
    const entrant = open && find(entrants, actor.id);
    if (entrant) entrant.excused = true;
  }
  settleLoans(state);
  fire("eliminated", { state, turn, actor });
  offerFarewells(state, actor, exit, turn);
}

/** Without a ceremony: the Pre-Vote list's top name, or someone who quits. */
export const eliminate = command({
  by: "host",
  input: { actor: line() },
  run(state, input, turn) {
    if (!input.actor) refuse("EA.Refusal.Exit.Nobody");
    const actor = contestantOf(state, input.actor);
    const { name } = actor;
    if (actor.system.status !== "playing" || isToken(actor)) refuse("EA.Refusal.Exit.NotPlaying", { name });
    // Someone who is away for good has to be able to leave.
    if (!actor.system.away && isImmune(state, actor)) refuse("EA.Refusal.Exit.Immune", { name });
    sendHome(state, actor, turn);
    turn.log(text("EA.Exit.Out", { name }));
  },
});

function welcomeBack(state: State, actor: Contestant, turn: Turn): void {
  if (actor.system.status === "playing") refuse("EA.Refusal.Exit.Playing", { name: actor.name });
  const exit = exitOf(state, actor);
  if (exit) exit.back = episodeOf(state);
  actor.system.status = "playing";
  settleLoans(state);
  const title = text("EA.Exit.Back", { name: actor.name });
  announce(state.board, turn, { title, img: actor.img });
  turn.log(title);
}

export const bringBack = command({
  by: "host",
  input: { actor: id },
  run: (state, { actor }, turn) => welcomeBack(state, contestantOf(state, actor), turn),
});

export const rejoin = command({
  by: "table",
  input: { actor: id, challenge: id },
  run(state, { actor, challenge }, turn) {
    const exit = exitOf(state, contestantOf(state, actor));
    if (exit) exit.wonIn = challenge;
    buildOn(state, turn, (each) => each.id === challenge);
    welcomeBack(state, contestantOf(state, actor), turn);
  },
});

/** The eliminated who have won a Rejoin Challenge since they left. */
export const rejoinsDue = (state: State) =>
  challengesOf(state)
    .filter(({ stakes }) => stakes === "rejoin")
    .flatMap((challenge) =>
      (resultOfChallenge(challenge)?.winners ?? [])
        .flatMap((winner) => findContestant(state, winner) ?? [])
        .filter((actor) => actor.system.status === "eliminated" && (exitOf(state, actor)?.order ?? 0) < challenge.order)
        .map((actor) => ({ type: "rejoin", actor: actor.id, challenge: challenge.id })),
    );

/** A correction has taken away the win that brought someone back, so they are out again as they were. */
export const revokeRejoin = command({
  by: "table",
  input: { exit: id },
  run(state, input, turn) {
    const exit = find(state.board.system.exits, input.exit) ?? refuse("EA.Refusal.NoChange");
    turn.reliesOn(["board", "system", "challenges", exit.wonIn ?? ""]);
    exit.back = 0;
    delete exit.wonIn;
    contestantOf(state, exit.actor).system.status = "eliminated";
    settleLoans(state);
    const title = text("EA.Exit.Out", { name: exit.name });
    announce(state.board, turn, { title, img: exit.img });
    turn.log(title);
  },
});

export const revocationsDue = (state: State) =>
  Object.values(state.board.system.exits)
    .filter(({ wonIn = "", actor }) => {
      const challenge = findChallenge(state, wonIn);
      const isIn = findContestant(state, actor)?.system.status === "playing";
      return challenge && isIn && !resultOfChallenge(challenge)?.winners.includes(actor);
    })
    .map((exit) => ({ type: "revokeRejoin", exit: exit.id }));
