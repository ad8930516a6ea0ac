/** Who is in the game, and what state they are in. */
import { commandsFor, type Turn } from "../../../rules/engine/command";
import { questionsFor } from "../../../rules/engine/questions";
import { refuse, type Words } from "../../../rules/engine/text";
import { isToken, owns, type Audience, type User } from "../../../rules/engine/world";
import { forHosts, sightOf } from "../../common/rules/audience";
import { actorIn } from "../../common/rules/input";
import { byName } from "../../common/rules/lists";
import type { Fighter, State } from "./schema";

export const command = commandsFor<State>();
export const question = questionsFor<State>();

const HALVES_SPEED = 2;
const HALVES_HP = 4;
const STOPS = 5;

export const fighterOf = actorIn<State>;

export const isContestant = (fighter: Fighter): boolean => fighter.type === "deathmatchContestant";

export const isInSight = (state: State, fighter: Fighter): boolean =>
  isContestant(fighter) || (sightOf(state, fighter) ?? fighter.system.onStage);

/** For what happens to someone. What goes on off stage is not the players' to read. */
export const audienceOf = (state: State, fighter: Fighter, turn: Turn): Audience =>
  isInSight(state, fighter) ? turn.everyone : forHosts(state, turn);

export const logAbout = (state: State, fighter: Fighter, turn: Turn, label: Words): void =>
  turn.log(label, { audience: audienceOf(state, fighter, turn) });

/** Everyone whom this user may know of. */
export const fightersSeenBy = (state: State, user: User): Fighter[] =>
  Object.values(state.actors)
    .filter((fighter) => isInSight(state, fighter) || owns(user, fighter))
    .sort(byName);

export const survivorsOf = (state: State): Fighter[] =>
  Object.values(state.actors)
    .filter((fighter) => isContestant(fighter) && !isToken(fighter) && !fighter.system.dead)
    .sort(byName);

/** Someone who can act and be acted on: neither dead nor waiting on a plea. */
export function living(state: State, actor: string, turn?: Turn): Fighter {
  const fighter = fighterOf(state, actor);
  const { name, system } = fighter;
  if (system.dead) refuse("EA.Deathmatch.Refusal.Dead", { name });
  if (system.doom) refuse("EA.Deathmatch.Refusal.Doomed", { name });
  turn?.reliesOn(["actors", actor, "system", "doom"]);
  return fighter;
}

export function livingContestant(state: State, actor: string, turn?: Turn): Fighter {
  const fighter = living(state, actor, turn);
  return isContestant(fighter) ? fighter : refuse("EA.Deathmatch.Refusal.Creature", { name: fighter.name });
}

export const maxHpOf = ({ system: { maxHp, exhaustion } }: Fighter): number =>
  exhaustion >= HALVES_HP ? Math.max(1, Math.floor(maxHp / 2)) : maxHp;

export const hpOf = (fighter: Fighter): number =>
  Math.max(0, Math.min(maxHpOf(fighter), fighter.system.maxHp - fighter.system.wounds));

export function setHp(fighter: Fighter, hp: number): void {
  fighter.system.wounds = fighter.system.maxHp - Math.max(0, Math.min(hp, maxHpOf(fighter)));
}

export const speedOf = ({ system: { speed, exhaustion } }: Fighter): number =>
  exhaustion >= STOPS ? 0 : exhaustion >= HALVES_SPEED ? Math.floor(speed / 2) : speed;

export function assertSphere({ name, system }: Fighter): void {
  if (system.spheres < 1) refuse("EA.Deathmatch.Refusal.NoSphere", { name });
}

export function paySphere(fighter: Fighter): void {
  assertSphere(fighter);
  fighter.system.spheres--;
}
