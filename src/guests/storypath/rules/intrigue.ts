/** A favour is granted if the Attitude of the one asked is no lower than its Scope. Attitudes are sealed until read. */
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { find, id, remove, typedNumber } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { secretsOf } from "../../../rules/engine/world";
import { filled, optionalText } from "../../common/rules/input";
import { characterOf, command } from "./characters";
import type { Character, Favour, State } from "./schema";

export const MAX_SCOPE = 5;

type Pair = Pick<Favour, "asker" | "target">;

const keyOf = ({ asker, target }: Pair) => `${target}_${asker}`;

export const levelName = (level: number): Words => text(`EA.Storypath.Level.${String(level)}`);

export const attitudeOf = (state: State, pair: Pair): number =>
  find(secretsOf(state).attitudes, keyOf(pair))?.attitude ?? 0;

const favourOf = ({ board }: State, favour: string): Favour =>
  find(board.system.favours, favour) ?? refuse("EA.Storypath.Refusal.NoFavour");

export function openFavour(state: State, asker: Character, favourId: string): Favour {
  const favour = favourOf(state, favourId);
  return favour.granted === null && favour.asker === asker.id ? favour : refuse("EA.Storypath.Refusal.NoFavour");
}

/** An Attitude that may be locked away must not be taken for 0. */
function surely(state: State, favour: Favour): number {
  if (!find(secretsOf(state).attitudes, keyOf(favour)) && state.locked) refuse("EA.Refusal.Locked");
  return attitudeOf(state, favour);
}

function learnAttitude(state: State, favour: Favour, turn: Turn): number {
  // All of them, since naming the row would tell whether it has been written.
  turn.reliesOn(["secrets", "attitudes"]);
  turn.reveals();
  return surely(state, favour);
}

export function readAttitude(state: State, favour: Favour, turn: Turn): Words {
  favour.known = learnAttitude(state, favour, turn);
  return text("EA.Storypath.Favour.IsRead", { level: levelName(favour.known) });
}

export function shrinkScope(favour: Favour): Words {
  if (favour.scope === 0) refuse("EA.Refusal.NoChange");
  return text("EA.Storypath.Favour.Shrunk", { level: levelName(--favour.scope) });
}

/** At the top of the scale it changes nothing, and does not say so. */
export function warmAttitude(state: State, favour: Favour): Words {
  const warmer = (attitude: number) => Math.min(MAX_SCOPE, attitude + 1);
  secretsOf(state).attitudes[keyOf(favour)] = { attitude: warmer(surely(state, favour)) };
  if (favour.known !== null) favour.known = warmer(favour.known);
  return text("EA.Storypath.Favour.Warmed");
}

const setAttitude = command({
  by: "host",
  secret: true,
  input: { asker: id, target: id, attitude: typedNumber("EA.Storypath.Favour.Attitude", 0, MAX_SCOPE) },
  run(state, { attitude, ...pair }, turn) {
    const names = { name: characterOf(state, pair.target).name, other: characterOf(state, pair.asker).name };
    secretsOf(state).attitudes[keyOf(pair)] = { attitude };
    turn.log(text("EA.Storypath.Log.Attitude", { ...names, level: levelName(attitude) }), { sealed: true });
  },
});

const weighFavour = command({
  by: "host",
  input: { asker: id, target: id, what: optionalText(), scope: typedNumber("EA.Storypath.Favour.Scope", 1, MAX_SCOPE) },
  run(state, input, turn) {
    const [asker, target] = [characterOf(state, input.asker), characterOf(state, input.target)];
    if (asker.id === target.id) refuse("EA.Storypath.Refusal.Self");
    const what = filled(input.what, "EA.Storypath.Favour.What");
    const favour = { ...turn.stamp(), ...input, what, known: null, granted: null };
    state.board.system.favours[favour.id] = favour;
    turn.log(text("EA.Storypath.Favour.Wants", { name: asker.name, other: target.name }));
  },
});

const askFavour = command({
  by: "owner",
  input: { actor: id, favour: id },
  run(state, input, turn) {
    const asker = characterOf(state, input.actor);
    const favour = openFavour(state, asker, input.favour);
    const { name, img } = characterOf(state, favour.target);
    turn.reliesOn(["board", "system", "favours", favour.id]);
    favour.granted = learnAttitude(state, favour, turn) >= favour.scope;
    const title = text(`EA.Storypath.Favour.${favour.granted ? "Grants" : "Refuses"}`, { name, other: asker.name });
    announce(state.board, turn, { title, img, lines: [favour.what] });
    turn.log(title);
  },
});

const dropFavour = command({
  by: "host",
  input: { favour: id },
  run(state, { favour }, turn) {
    turn.log(text("EA.Storypath.Log.Cleared", { what: favourOf(state, favour).what }));
    remove(state.board.system.favours, favour);
  },
});

export const intrigueCommands = { setAttitude, weighFavour, askFavour, dropFavour };
