/** Viewer Twists. One takes effect at once, and keeps a note of what it did so that it can be cancelled. */
import * as v from "valibot";
import { succeeded } from "../check/read";
import { resultOf } from "../check/result";
import type { Check } from "../check/schema";
import { pickFrom } from "../contestants/creation";
import { isPursePaid } from "../contestants/destiny";
import { perform } from "../effects/perform";
import { traced } from "../effects/traces";
import type { Turn } from "../engine/command";
import { ask, type Choice } from "../engine/questions";
import { find, id, oneOf } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { copyOf } from "../engine/world";
import { castOf, findTeam, membersOf, teamOf } from "../season/cast";
import { now } from "../season/clock";
import { command, contestantOf, question, type Contestant, type ItemOf, type State, type Team } from "../state";
import { chanceOf } from "../teams/teams";
import type { Hit, TwistAction } from "./schema";

export type Twist = ItemOf<"twist">;

export const twistTable = (state: State): Twist[] =>
  Object.values(state.library.twist).sort(
    (a, b) => Number(a.system.harmful) - Number(b.system.harmful) || a.name.localeCompare(b.name),
  );

const anyOf = <T>(rows: T[], turn: Turn): T | undefined => pickFrom(rows, chanceOf(turn));

/** Those on another team than this one. */
const outsiders = (state: State, team?: Team) =>
  castOf(state).filter((actor) => team && (teamOf(state, actor) ?? team).id !== team.id);

function carryOut(state: State, target: Contestant, turn: Turn, action: TwistAction, source: string, hit: Hit): Words {
  const { name } = target;
  if (action.kind !== "teamSwap") return perform(action, { state, turn, target, source });
  const partner = anyOf(outsiders(state, teamOf(state, target)), turn) ?? refuse("EA.Refusal.Twist.NoSwap", { name });
  hit.moved[target.id] ??= target.system.team;
  hit.moved[partner.id] ??= partner.system.team;
  [target.system.team, partner.system.team] = [partner.system.team, target.system.team];
  return text("EA.Twist.Swapped", { name, partner: partner.name });
}

function hitWith(state: State, target: Contestant, turn: Turn, { name, system }: Twist, all: Contestant[]): Hit {
  const hit: Hit = { lines: [], entries: [], marks: [], steps: [], moved: {}, cancelledBy: "" };
  // A swap comes last, since it can change whose Destiny Dice a rival shares.
  const carry = (swaps: boolean) =>
    system.does
      .filter((action) => (action.kind === "teamSwap") === swaps && !isPursePaid(state, action, target, all))
      .forEach((action) => hit.lines.push(carryOut(state, target, turn, action, name, hit)));
  Object.assign(hit, ...traced(state, [target], () => carry(false)));
  carry(true);
  return hit;
}

/** A team twist aimed at a contestant falls on their team. Any other aimed at a team falls on one of it, by chance. */
function spring(state: State, aimedAt: Contestant | Team, twist: Twist, turn: Turn, check?: string): Words {
  const team = aimedAt.type === "team" ? aimedAt : teamOf(state, aimedAt);
  const members = membersOf(state, team?.id ?? "");
  const onTeam = twist.system.aim === "team";
  const one = aimedAt.type !== "team" ? aimedAt : onTeam ? members[0] : anyOf(members, turn);
  if (one?.system.status !== "playing") refuse("EA.Refusal.Twist.Nobody", { name: aimedAt.name });
  const row = {
    ...now(state, turn),
    audience: copyOf(turn.everyone),
    ...(check && { check }),
    key: twist.system.key,
    name: twist.name,
    img: twist.img,
    harmful: twist.system.harmful,
    team: team?.id ?? "",
    target: onTeam ? (team?.name ?? text("EA.Twist.Everyone")) : one.name,
    hits: Object.fromEntries(
      (onTeam ? members : [one]).map((each, _, all) => [each.id, hitWith(state, each, turn, twist, all)]),
    ),
  };
  state.board.system.twists[row.id] = row;
  return text("EA.Log.Twist", { twist: row.name, name: row.target });
}

function draw(state: State, aimedAt: Contestant | Team, mood: string, turn: Turn): Twist {
  const canSwap = outsiders(state, aimedAt.type === "team" ? aimedAt : teamOf(state, aimedAt)).length > 0;
  const fitting = twistTable(state).filter(
    ({ system: { harmful, aim, does } }) =>
      (mood === "any" || harmful === (mood === "harmful")) &&
      (aimedAt.type === "team" || aim === "contestant") &&
      (canSwap || does.every(({ kind }) => kind !== "teamSwap")),
  );
  return anyOf(fitting, turn) ?? refuse("EA.Refusal.Twist.NoneFits");
}

/** Springs the twist with this key on a contestant or a team, or without one draws a twist of this mood. */
export const springTwist = command({
  by: "host",
  input: { target: id, key: v.optional(id), mood: oneOf(["any", "kind", "harmful"]) },
  run(state, { target, key, mood }, turn) {
    const aimedAt = findTeam(state, target) ?? contestantOf(state, target);
    const twist = key ? find(state.library.twist, key) : draw(state, aimedAt, mood, turn);
    turn.log(spring(state, aimedAt, twist ?? refuse("EA.Refusal.Twist.Unknown"), turn));
  },
});

export const drawChoice = (mood: "kind" | "harmful"): Choice => ({ id: mood, label: text(`EA.Twist.Draw.${mood}`) });

export function drawTwistFor(state: State, actor: Contestant, mood: string, turn: Turn, check?: string): void {
  spring(state, actor, draw(state, actor, mood, turn), turn, check);
}

/** Offers the Host a twist or a setback, on the card of a failed check. Calling it again for that check does nothing. */
export function offerTwist(actor: Contestant, turn: Turn, check: Check): void {
  if (Object.values(actor.system.questions).some(({ kind, on }) => kind === "twistOffer" && on === check.id)) return;
  ask(actor.system, turn, { kind: "twistOffer", data: { check: check.id }, on: check.id, audience: check.audience });
}

export const twistOffer = question({
  imposed: true,
  data: { check: v.string() },
  prompt(state, data, holder) {
    const check = find(contestantOf(state, holder.id).system.checks, data.check);
    if (!check || check.open || succeeded(resultOf(check).outcome)) refuse("EA.Refusal.Question.Gone");
    return {
      to: null,
      text: text("EA.Twist.Offer", { name: holder.name }),
      choices: [drawChoice("harmful"), { id: "setback", label: text("EA.Twist.Setback") }],
    };
  },
  answer(state, data, { choice }, turn, holder) {
    const actor = contestantOf(state, holder.id);
    const check = find(actor.system.checks, data.check);
    // The story has been built on this failure, so only the Host can still change it.
    if (check) check.closed = true;
    if (choice !== "setback") drawTwistFor(state, actor, choice, turn, data.check);
  },
});
