/** What spare successes buy. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { id } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { publicName } from "../../common/rules/audience";
import { filled, optionalId, optionalText } from "../../common/rules/input";
import { characterOf, command, setUp } from "./characters";
import { readRoll } from "./dice";
import { openFavour, readAttitude, shrinkScope, warmAttitude } from "./intrigue";
import { itemOfType, pathAdvantage } from "./items";
import { rollOf } from "./plan";
import { shift } from "./ranges";
import type { Character, Roll, State } from "./schema";
import { addClue, taskOf } from "./tasks";

interface Purchase {
  state: State;
  character: Character;
  roll: Roll;
  /** The id of whom it is aimed at, or of a Path. */
  target: string;
  note: string;
  turn: Turn;
}

interface Stunt {
  /** Whether this roll can buy it. Any can, unless this says otherwise. */
  fits?(roll: Roll): boolean;
  /** One success unless given, from the Attributes of the roll's opponent. */
  cost?(opponent: Character["system"]["attributes"]): number;
  buy(purchase: Purchase): Words;
}

const setup = (kind: "enhancement" | "complication"): Stunt => ({
  buy({ state, character, target, note, turn }) {
    const other = characterOf(state, target || character.id);
    setUp(other, { source: note || publicName(state, character), kind, amount: 1 }, turn);
    return text(`EA.Storypath.SetUp.${kind}`, { name: publicName(state, other), count: 1 });
  },
});

const movement = (steps: number): Stunt => ({
  fits: ({ attribute }) => attribute === "dexterity",
  buy: ({ state, character, target }) =>
    shift(state, character, characterOf(state, target), steps, (other) => publicName(state, other)),
});

const favourIn = ({ state, character, roll }: Purchase) => openFavour(state, character, roll.subject);

const STUNTS = {
  read: {
    fits: ({ aim, stunts }) => aim === "read" && !stunts.some(({ kind }) => kind === "read"),
    cost: () => 0,
    buy: (purchase) => readAttitude(purchase.state, favourIn(purchase), purchase.turn),
  },
  scope: {
    fits: ({ aim }) => aim === "sway",
    cost: ({ composure }) => composure,
    buy: (purchase) => shrinkScope(favourIn(purchase)),
  },
  attitude: {
    fits: ({ aim }) => aim === "sway",
    cost: ({ composure, resolve }) => composure + resolve,
    buy: (purchase) => warmAttitude(purchase.state, favourIn(purchase)),
  },
  clue: {
    fits: ({ aim }) => aim === "task",
    buy({ state, character, roll, note, turn }) {
      addClue(taskOf(state, roll.subject), character, { note }, turn);
      return text("EA.Storypath.Task.Extra");
    },
  },
  enhance: setup("enhancement"),
  complicate: setup("complication"),
  closer: movement(-1),
  farther: movement(1),
  detail: { buy: ({ note }) => filled(note, "EA.Storypath.Stunt.Note") },
  path: {
    fits: ({ stunts }) => !stunts.some(({ kind }) => kind === "path"),
    buy: ({ character, target, turn }) =>
      pathAdvantage(character, itemOfType(character, target, "storypathPath"), turn),
  },
} satisfies Record<string, Stunt>;

export type StuntKind = keyof typeof STUNTS;
const KINDS = Object.keys(STUNTS) as StuntKind[];

/** The Stunts that a roll could buy with enough successes. */
export function stuntsFor(state: State, roll: Roll): { kind: StuntKind; cost: number }[] {
  if (roll.closed || roll.aim === "initiative" || readRoll(roll).outcome !== "success") return [];
  return KINDS.flatMap((kind) => {
    const stunt: Stunt = STUNTS[kind];
    if (stunt.fits && !stunt.fits(roll)) return [];
    if (!stunt.cost) return [{ kind, cost: 1 }];
    const opponent = state.actors[roll.opponent];
    return opponent ? [{ kind, cost: stunt.cost(opponent.system.attributes) }] : [];
  });
}

export const buyStunt = command({
  by: "owner",
  input: { actor: id, roll: id, stunt: v.picklist(KINDS), target: optionalId, note: optionalText() },
  run(state, { stunt: kind, target, note, ...input }, turn) {
    const character = characterOf(state, input.actor);
    const roll = rollOf(state, character, input.roll);
    const { cost } =
      stuntsFor(state, roll).find((each) => each.kind === kind) ?? refuse("EA.Storypath.Refusal.NoStunt");
    const held = readRoll(roll).spare;
    if (cost > held) refuse("EA.Storypath.Refusal.Spare", { cost, held });
    turn.reliesOn(["actors", character.id, "system", "rolls", roll.id]);
    const label = STUNTS[kind].buy({ state, character, roll, target, note, turn });
    roll.stunts.push({ kind, cost, label });
    turn.log(text("EA.Storypath.Log.Stunt", { name: character.name, stunt: label }), { audience: roll.audience });
  },
});
