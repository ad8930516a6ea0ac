/** The rumour board: twelve numbers, each with what the Narrator has written and what the table has heard. */
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { id, remove, typedNumber, typedText } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { secretsOf } from "../../../rules/engine/world";
import { assertPublic } from "../../common/rules/contests";
import { filled } from "../../common/rules/input";
import { numberInput } from "./modifiers";
import { profileOf } from "./profile";
import { command, partyOf, sessionOf, travellerOf, type State, type Traveller } from "./state";

export const RUMOURS = 12;
export const MAX_RUMOUR = 400;

const numberOf = typedNumber("EA.Roles.Rumour.Number", 1, RUMOURS);
const blank = () => ({ heard: [] as string[], owed: 0, resolved: false });

function rumourAt({ board }: State, number: number) {
  const { rumours } = board.system;
  // A resolved rumour gives its number up to the next.
  if (rumours[number]?.resolved !== false) rumours[number] = blank();
  return rumours[number] ?? blank();
}

export const tallyOf = (state: State, { system }: Traveller, of: "rumour" | "ally"): number =>
  Object.values(system.tallies).filter((each) => each.of === of && each.period === sessionOf(state)).length;

export function addTally({ system }: Traveller, turn: Turn, of: "rumour" | "ally"): void {
  const tally = { ...turn.stamp(), of };
  system.tallies[tally.id] = tally;
}

/** Looking into a rumour rolls at advantage, and finds it if either die shows its number. */
function listen(state: State, actor: Traveller, turn: Turn, about = 0): Words[] {
  const profile = profileOf(state, actor);
  const count = 1 + (profile.has("rumourMill") ? Math.floor(profile.tier / 2) : 0);
  const numbers = Array.from({ length: count }, (_, at) => {
    const faces = turn.roll(about && !at ? 2 : 1, { sides: RUMOURS });
    return faces.includes(about) ? about : Math.max(...faces);
  });
  addTally(actor, turn, "rumour");
  return numbers.map((number) => {
    const rumour = rumourAt(state, number);
    const line = secretsOf(state).rumours[number]?.shift();
    if (line) rumour.heard.push(line);
    else rumour.owed++;
    return text(line ? "EA.Roles.Rumour.Heard" : "EA.Roles.Rumour.Owed", {
      name: actor.name,
      number,
      line: line ?? "",
    });
  });
}

function tellTable(state: State, turn: Turn, lines: Words[]): void {
  const title = text("EA.Roles.Rumour.Card");
  turn.log(title);
  announce(state.board, turn, { title, lines });
}

/** Once a session by a player, and as often as the Narrator likes. */
const rumourRoll = command({
  by: "owner",
  input: { actor: id, about: numberInput("EA.Roles.Rumour.Number", 0, RUMOURS) },
  run(state, { actor: who, about }, turn) {
    const actor = travellerOf(state, who);
    if (!turn.user.isHost && tallyOf(state, actor, "rumour")) refuse("EA.Roles.Refusal.Rumoured", { name: actor.name });
    if (about && state.board.system.rumours[about]?.resolved !== false) refuse("EA.Roles.Refusal.NoRumour");
    assertPublic(turn);
    tellTable(state, turn, listen(state, actor, turn, about));
  },
});

const rumourRound = command({
  by: "host",
  input: {},
  run(state, _, turn) {
    const party = partyOf(state).filter(({ system }) => system.cast);
    if (!party.length) refuse("EA.Roles.Refusal.NoParty");
    assertPublic(turn);
    turn.permitted();
    tellTable(
      state,
      turn,
      party.flatMap((actor) => listen(state, actor, turn)),
    );
  },
});

/** It stays sealed until someone rolls its number, unless someone already has. */
const writeRumour = command({
  by: "host",
  input: { number: numberOf, line: typedText(MAX_RUMOUR) },
  secret: true,
  run(state, { number, line }, turn) {
    filled(line, "EA.Roles.Rumour.Text");
    const rumour = state.board.system.rumours[number];
    if (rumour?.owed) {
      rumour.owed--;
      rumour.heard.push(line);
      return tellTable(state, turn, [text("EA.Roles.Rumour.Told", { number, line })]);
    }
    (secretsOf(state).rumours[number] ??= []).push(line);
    turn.log(text("EA.Roles.Rumour.Told", { number, line }), { sealed: true });
  },
});

/** The truth is out, or the Narrator is done with it. What was never heard of it is dropped. */
const resolveRumour = command({
  by: "host",
  input: { number: numberOf },
  run(state, { number }, turn) {
    const rumour = state.board.system.rumours[number];
    const { rumours } = secretsOf(state);
    if (rumour?.resolved !== false && !rumours[number]?.length) refuse("EA.Roles.Refusal.NoRumour");
    turn.log(text("EA.Roles.Rumour.Resolved", { number }), { sealed: rumour?.resolved !== false });
    if (rumour) Object.assign(rumour, { resolved: true, owed: 0 });
    remove(rumours, String(number));
  },
});

export const rumourCommands = { rumourRoll, rumourRound, writeRumour, resolveRumour };
