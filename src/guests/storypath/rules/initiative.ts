/** Each initiative roll makes a slot for its side, and whoever has just acted picks who fills that side's next. */
import type { Turn } from "../../../rules/engine/command";
import { find, id, remove, whole } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { publicName } from "../../common/rules/audience";
import { optionalId } from "../../common/rules/input";
import { characterOf, command, isHero } from "./characters";
import { isTakenOut } from "./health";
import type { Character, State } from "./schema";

export type Side = "players" | "storyguide";

export const sideOf = (character: Character): Side => (isHero(character) ? "players" : "storyguide");

/** The slots in order, each with the character who rolled it. */
export function slotsOf({ board, actors, settings }: State) {
  const favoured: Side = settings.storyguideWinsTies ? "storyguide" : "players";
  return Object.entries(board.system.slots)
    .flatMap(([actor, slot]) => {
      const roller = find(actors, actor);
      return roller ? [{ ...slot, roller, wins: Number(sideOf(roller) === favoured) }] : [];
    })
    .sort((a, b) => b.successes - a.successes || b.traits - a.traits || b.wins - a.wins || a.order - b.order);
}

/** This round: who has acted, who is to come (the first is acting now) as picked so far, and who is Taken Out. */
export function lineupOf(state: State) {
  const { done: doneIds, picks, acting } = state.board.system.fight;
  const rollers = slotsOf(state).map(({ roller }) => roller);
  const done = doneIds.flatMap((actor) => rollers.filter((each) => each.id === actor));
  const waiting = rollers.filter((each) => !done.includes(each));
  const ready = waiting.filter((each) => !isTakenOut(each));
  // A latecomer's slot may be higher, but does not interrupt a turn.
  const now = ready.filter((each) => each.id === acting);
  const sides = rollers.map(sideOf);
  for (const each of [...done, ...now]) sides.splice(sides.indexOf(sideOf(each)), 1);
  const isPicked = (each: Character) => Number(picks[sideOf(each)] === each.id);
  const queue = ready.filter((each) => !now.includes(each)).sort((a, b) => isPicked(b) - isPicked(a));
  const later = sides.flatMap((side) => {
    const at = queue.findIndex((each) => sideOf(each) === side);
    return at < 0 ? [] : queue.splice(at, 1);
  });
  return { done, coming: [...now, ...later], out: waiting.filter(isTakenOut) };
}

export const actingIn = (state: State): Character | undefined =>
  state.board.system.fight.round ? lineupOf(state).coming[0] : undefined;

/** Whom the acting character can pick. The last of a side picks who opens its next round, and may pick themself. */
export function candidatesFor(state: State, actor: Character) {
  const isAlly = (each: Character) => sideOf(each) === sideOf(actor) && !isTakenOut(each);
  const waiting = lineupOf(state).coming.filter((each) => isAlly(each) && each.id !== actor.id);
  const everyone = slotsOf(state).map(({ roller }) => roller);
  return { nextRound: !waiting.length, candidates: waiting.length ? waiting : everyone.filter(isAlly) };
}

function clearFight({ board: { system } }: State): void {
  system.slots = {};
  system.fight = { id: "", round: 0, acting: "", done: [], picks: { players: "", storyguide: "" } };
}

/** There is one fight at a time, and only the Host can replace it. */
function enterFight(state: State, fight: string, turn: Turn): void {
  const current = state.board.system.fight.id;
  if (current === fight) return;
  if (current && !turn.user.isHost) refuse("EA.Storypath.Refusal.OtherFight");
  clearFight(state);
  state.board.system.fight.id = fight;
}

/** Call it before rolling, and what it returns afterwards. */
export function claimSlot(state: State, character: Character, fight: string, turn: Turn) {
  if (!fight) refuse("EA.Storypath.Refusal.NoFight");
  enterFight(state, fight, turn);
  turn.reliesOn(["board", "system", "fight", "id"]);
  const { slots } = state.board.system;
  if (find(slots, character.id) && !turn.user.isHost) refuse("EA.Storypath.Refusal.HasSlot", { name: character.name });
  return (slot: (typeof slots)[string]) => void (slots[character.id] = slot);
}

function beginRound(state: State, round: number): void {
  Object.assign(state.board.system.fight, { round, done: [], acting: "" });
}

const startRound = command({
  by: "host",
  input: { fight: id, round: whole(1, 1) },
  run(state, { fight, round }, turn) {
    enterFight(state, fight, turn);
    if (round <= state.board.system.fight.round) refuse("EA.Refusal.NoChange");
    beginRound(state, round);
    turn.log(text("EA.Storypath.Round", { round }));
  },
});

const endTurn = command({
  by: "owner",
  input: { actor: id, next: optionalId },
  run(state, { actor, next }, turn) {
    const character = characterOf(state, actor);
    const { name } = character;
    if (actingIn(state)?.id !== actor) refuse("EA.Storypath.Refusal.NotTurn", { name });
    const { candidates } = candidatesFor(state, character);
    const picked = candidates.find((each) => !next || each.id === next) ?? refuse("EA.Storypath.Refusal.BadPick");
    const { fight } = state.board.system;
    turn.reliesOn(["board", "system", "slots"]);
    fight.done.push(actor);
    fight.picks[sideOf(character)] = picked.id;
    fight.acting = "";
    if (!actingIn(state)) beginRound(state, fight.round + 1);
    fight.acting = actingIn(state)?.id ?? "";
    // The Storyguide's characters may be hidden in the tracker, so the log does not name them.
    const label = text("EA.Storypath.Log.Picked", {
      name: publicName(state, character),
      next: publicName(state, picked),
    });
    turn.log(isHero(character) ? label : text("EA.Storypath.Log.GuideTurn"));
  },
});

const leaveFight = command({
  by: "host",
  input: { actor: id },
  run({ board: { system } }, { actor }, turn) {
    if (!find(system.slots, actor)) refuse("EA.Refusal.NoChange");
    remove(system.slots, actor);
    turn.log(text("EA.Storypath.Log.Left"));
  },
});

const endFight = command({
  by: "host",
  input: {},
  run(state, _, turn) {
    if (!state.board.system.fight.id) refuse("EA.Refusal.NoChange");
    clearFight(state);
    state.board.system.ranges = {};
    turn.log(text("EA.Storypath.Log.FightOver"));
  },
});

export const initiativeCommands = { startRound, endTurn, leaveFight, endFight };
