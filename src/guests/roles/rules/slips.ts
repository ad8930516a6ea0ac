/** Slip rolls, and who knows what. */
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { ask, yesOrNo } from "../../../rules/engine/questions";
import { find, flag, id, typedText, type Shape } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { knownSecrets, owns, secretsOf, type User } from "../../../rules/engine/world";
import { isHidden } from "../../common/rules/audience";
import { filled, optionalText } from "../../common/rules/input";
import { FOR_ONE_ROLL, lift } from "./conditions";
import { cast, totalsOf, verdictBetween } from "./dice";
import { NO_CHOICES, setUp } from "./modifiers";
import { knownNature, natureOf, rolesOf } from "./profile";
import { beingOf, command, question, travellerOf, type Being, type Secrets, type State, type Traveller } from "./state";
import { SLIPS_TO_DISCOVER } from "./tables";

const slipInput = {
  actor: id,
  target: id,
  /** The table sees it. Otherwise only the observer and the Narrator do. */
  open: flag(),
  /** Meeting their eyes: a contested best of three, whose winner knows the other at once. */
  eyes: flag(),
};
type Slip = Shape<typeof slipInput>;

const pairKey = (observer: string, target: string) => `${observer}_${target}`;

export const successesOn = (state: State, observer: string, target: string): number =>
  find(knownSecrets(state).suspicions ?? {}, pairKey(observer, target))?.successes ?? 0;

/** The keys of a traveller's roles, as far as this machine knows them. */
export const knownRoles = (state: State, target: string): string[] =>
  knownNature(state, target)?.roles ??
  Object.values(knownSecrets(state).suspicions ?? {}).find((each) => each.target === target && each.roles.length)
    ?.roles ??
  [];

/** By the best observer that this machine knows of. So a covert slip roll changes nothing on its target's screen. */
export function statusOf(state: State, { id: target, system }: Traveller) {
  const suspicions = Object.values(knownSecrets(state).suspicions ?? {}).filter((each) => each.target === target);
  const most = Math.max(0, ...Object.values(system.noticed), ...suspicions.map(({ successes }) => successes));
  if (most >= SLIPS_TO_DISCOVER) return system.health === "dead" ? "deadDiscovered" : "discovered";
  return (["", "suspicion", "heavySuspicion"] as const)[most] || (system.watched ? "watched" : "unknown");
}

function tell(state: State, to: Being, turn: Turn, words: Words): void {
  const tiding = { ...turn.stamp(), to: to.id, text: words };
  secretsOf(state).tidings[tiding.id] = tiding;
}

/** Counts successes for one observer. Returns what they now make of the target. */
function suspect(state: State, observer: Being, target: Traveller, gained: number, open: boolean): Words {
  const successes = Math.min(SLIPS_TO_DISCOVER, successesOn(state, observer.id, target.id) + gained);
  const row = { observer: observer.id, target: target.id, successes, roles: [] };
  const { noticed } = target.system;
  if (gained) secretsOf(state).suspicions[pairKey(observer.id, target.id)] = row;
  if (gained && open) noticed[observer.id] = Math.min(SLIPS_TO_DISCOVER, (noticed[observer.id] ?? 0) + gained);
  if (successes < SLIPS_TO_DISCOVER) return text("EA.Roles.Slip.Count", { count: successes });
  const roles = rolesOf(state, natureOf(state, target).roles).map(({ name }) => name);
  return text("EA.Roles.Slip.Discovered", { name: target.name, roles });
}

function partiesTo(state: State, slip: Slip) {
  const observer = beingOf(state, slip.actor);
  const target = travellerOf(state, slip.target);
  if (observer === target) refuse("EA.Roles.Refusal.Self");
  for (const each of [observer, target])
    if (each.type === "traveller" && !each.system.cast) refuse("EA.Roles.Refusal.NoRole", { name: each.name });
  if (successesOn(state, observer.id, target.id) >= SLIPS_TO_DISCOVER)
    refuse("EA.Roles.Refusal.Known", { name: observer.name, other: target.name });
  return { observer, target };
}

/** Fate, Doom and help stay out of it: using them up would show on a sheet. */
export function slipSide(state: State, actor: Being, stat: "lore" | "mundane", other: Being) {
  const calm = {
    ...actor,
    system: { ...actor.system, conditions: { ...actor.system.conditions }, looming: 0 },
  } as Being;
  lift(calm, ...FOR_ONE_ROLL);
  return setUp(state, calm, { action: "stat", stat, others: [other] }, { ...NO_CHOICES, lying: stat === "mundane" });
}

function rollSlip(state: State, slip: Slip, turn: Turn): void {
  const { observer, target } = partiesTo(state, slip);
  const names = { name: observer.name, other: target.name };
  const isVeiled = (actor: Being) =>
    actor.type === "traveller" && rolesOf(state, natureOf(state, actor).roles).some(({ system }) => system.veiled);
  const format = slip.eyes ? "bestOfThree" : "single";
  const own = cast(slipSide(state, observer, "lore", target), turn, format, null, { sealed: true });
  const theirs = cast(slipSide(state, target, "mundane", observer), turn, format, null, { sealed: true });
  // A veil reads as a tie, since saying that there is one would be a clue.
  const verdict = slip.eyes && (isVeiled(observer) || isVeiled(target)) ? "tie" : verdictBetween(own, theirs);
  const gained = slip.eyes ? SLIPS_TO_DISCOVER : 1;
  const title = text(slip.eyes ? "EA.Roles.Slip.MetEyes" : "EA.Roles.Slip.Studied", names);
  const result = text(verdict === "success" ? "EA.Roles.Slip.Saw" : "EA.Roles.Slip.Missed");
  const learned = suspect(state, observer, target, verdict === "success" ? gained : 0, slip.open);
  const totals = { own: totalsOf(own).map(String), theirs: totalsOf(theirs).map(String) };
  tell(state, observer, turn, text("EA.Roles.Slip.Report", { title, own: totals.own, result, learned }));
  const lines = [result];
  if (slip.eyes && verdict === "failure" && observer.type === "traveller") {
    const seen = suspect(state, target, observer, gained, slip.open);
    tell(state, target, turn, text("EA.Roles.Slip.LookedBack", { name: observer.name, learned: seen }));
    lines.push(text("EA.Roles.Slip.Backfired", names));
  }
  const isInView = !isHidden(state, observer) && !isHidden(state, target);
  if (slip.open && isInView) announce(state.board, turn, { title, img: observer.img, lines });
  turn.log(text("EA.Roles.Slip.Log", { title, ...totals, result }), { sealed: true });
}

/** The Narrator rolls one at once. A player asks for it, since it takes something strange to have happened. */
const slip = command({
  by: "owner",
  input: { ...slipInput, reason: optionalText(200) },
  secret: true,
  anonymous: true,
  run(state, input, turn) {
    if (turn.user.isHost) return rollSlip(state, input, turn);
    const { observer, target } = partiesTo(state, input);
    const isSame = ({ answer, kind, data }: Secrets["questions"][string]) =>
      !answer && kind === "slip" && data.actor === observer.id && data.target === target.id;
    if (Object.values(knownSecrets(state).questions ?? {}).some(isSame)) refuse("EA.Roles.Refusal.Asked");
    ask(secretsOf(state), turn, { kind: "slip", data: input });
    turn.log(text("EA.Roles.Slip.Asked", { name: observer.name, other: target.name }), { sealed: true });
  },
});

export const slipQuestion = question({
  data: slip.input,
  prompt(state, data) {
    const { observer, target } = partiesTo(state, data);
    const how = text(
      data.eyes ? "EA.Roles.Slip.ByEyes" : data.open ? "EA.Roles.Slip.Openly" : "EA.Roles.Slip.Covertly",
    );
    const asks = text("EA.Roles.Slip.Question", { name: observer.name, other: target.name, how, reason: data.reason });
    return { to: null, text: asks, choices: yesOrNo("EA.Roles.Slip.Allow", "EA.Roles.Slip.Deny") };
  },
  answer(state, data, { choice }, turn) {
    // A roll marks its record as final, so a refusal must too.
    turn.reveals();
    if (choice === "yes") return rollSlip(state, data, turn);
    const { observer, target } = partiesTo(state, data);
    tell(state, observer, turn, text("EA.Roles.Slip.Denied", { other: target.name }));
  },
});

/** A traveller shows another what they are. */
const confess = command({
  by: "owner",
  input: { actor: id, to: id },
  secret: true,
  anonymous: true,
  run(state, input, turn) {
    const actor = travellerOf(state, input.actor);
    const other = beingOf(state, input.to);
    if (actor === other) refuse("EA.Roles.Refusal.Self");
    natureOf(state, actor);
    secretsOf(state);
    // It goes through even if they knew, or a refusal would give their covert rolls away.
    const learned = suspect(state, other, actor, SLIPS_TO_DISCOVER, false);
    const told = text("EA.Roles.Slip.Confessed", { name: actor.name, other: other.name });
    tell(state, other, turn, text("EA.Roles.Slip.Told", { told, learned }));
    tell(state, actor, turn, told);
    turn.reveals();
    turn.log(told, { sealed: true });
  },
});

const tellSecret = command({
  by: "host",
  input: { to: id, secret: typedText(500) },
  secret: true,
  run(state, { to, secret }, turn) {
    const actor = travellerOf(state, to);
    filled(secret, "EA.Roles.Panel.Secret");
    tell(state, actor, turn, secret);
    turn.log(text("EA.Roles.Log.Secret", { name: actor.name, secret }), { sealed: true });
  },
});

export const slipCommands = { slip, confess, tellSecret };

/** A player is told their own travellers' natures, and what those travellers have found out. */
export function confides(state: State, user: User): Record<string, object> {
  const { natures, powers, suspicions, tidings, questions } = secretsOf(state);
  const isMine = (key: unknown) => {
    const actor = find(state.actors, String(key));
    return !!actor && owns(user, actor);
  };
  const only = <T>(rows: Record<string, T>, test: (row: T, key: string) => boolean) =>
    Object.entries(rows).filter(([key, row]) => test(row, key));
  const suspected = only(suspicions, ({ observer }) => isMine(observer)).map(([key, row]): [string, object] => {
    const roles = row.successes >= SLIPS_TO_DISCOVER ? (find(natures, row.target)?.roles ?? []) : [];
    return [key, { ...row, roles }];
  });
  return {
    natures: Object.fromEntries(only(natures, (_, key) => isMine(key))),
    powers: Object.fromEntries(only(powers, ({ actor }) => isMine(actor))),
    suspicions: Object.fromEntries(suspected),
    tidings: Object.fromEntries(only(tidings, ({ to }) => isMine(to))),
    questions: Object.fromEntries(only(questions, ({ answer, data }) => !answer && isMine(data.actor))),
  };
}
