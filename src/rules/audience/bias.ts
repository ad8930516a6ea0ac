/** The Audience's Bias: what it likes this episode. Only what `revealBias` copies out of the vault is public. */
import * as v from "valibot";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { find, id, inOrder } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { copyOf, secretsOf } from "../engine/world";
import { isThisEpisode, isThisScene, now } from "../season/clock";
import { command, findContestant, type Contestant, type ItemOf, type State } from "../state";
import { gained, proclaim } from "./awards";
import { actorsInput, contestantsNamed } from "./chosen";
import { addEntry } from "./entries";
import type { BiasAward, Quirk, Spell } from "./schema";

export type Bias = ItemOf<"bias">;

/** All that players read of an award whose reason is secret. */
export const NO_REASON = text("EA.Bias.NoReason");

export const biasTable = (state: State): Bias[] =>
  Object.values(state.library.bias).sort((a, b) => a.system.number - b.system.number || a.name.localeCompare(b.name));

export const spellsOf = (state: State): Spell[] =>
  inOrder(secretsOf(state).biases).filter((spell) => isThisEpisode(state, spell));

export const currentSpell = (state: State): Spell => spellsOf(state).at(-1) ?? refuse("EA.Refusal.Bias.None");

/** Undefined if its Item was deleted. */
export const biasOf = (state: State, { key }: Spell): Bias | undefined => find(state.library.bias, key);

export const quirksOf = (state: State, spell: Spell): Quirk[] => biasOf(state, spell)?.system.quirks ?? [];

export const isRevealed = (state: State, spellId: string): boolean => spellId in state.board.system.revealedBiases;

export const quirkReason = ({ name }: Spell, { label }: Pick<Quirk, "label">): Words =>
  label ? text("EA.Bias.Reason", { bias: name, label }) : name;

/** What a Bias likes, dislikes and rewards. */
export function profileOf(state: State, spell: Spell): Words[] {
  const { likes = "", dislikes = "" } = biasOf(state, spell)?.system ?? {};
  return [
    ...(likes ? [text("EA.Bias.Likes", { likes })] : []),
    ...(dislikes ? [text("EA.Bias.Dislikes", { dislikes })] : []),
    ...quirksOf(state, spell).map(({ label, amount }) => text("EA.Bias.Quirk", { label, signed: amount })),
  ];
}

export const shownReason = (state: State, { spell, reason }: Pick<BiasAward, "spell" | "reason">): Words =>
  isRevealed(state, spell) ? reason : NO_REASON;

export type NewAward = Pick<BiasAward, "spell" | "amount" | "reason" | "cause"> & {
  automatic?: boolean;
  check?: string;
};

/** The entry is like any other from outside. Why it was given is kept in the secrets. */
export function addBiasAward(state: State, actor: Contestant, turn: Turn, { check, ...award }: NewAward): void {
  const reason = shownReason(state, award);
  const { id } = addEntry(state, actor, turn, { of: "sentiment", amount: award.amount, reason, check });
  secretsOf(state).biasAwards[id] = { ...now(state, turn), id, actor: actor.id, automatic: false, ...copyOf(award) };
}

/** Awards of the Host's own giving, told to the table as far as it may know. */
export function giveBiasAwards(state: State, actors: Contestant[], turn: Turn, award: NewAward): void {
  for (const actor of actors) addBiasAward(state, actor, turn, award);
  const lines = actors.map((actor) => gained(actor, award.amount));
  proclaim(state, turn, shownReason(state, award), lines);
  turn.log(text("EA.Log.Award", { title: award.reason, lines }), { sealed: true });
}

export const entryOf = (state: State, award: BiasAward) => findContestant(state, award.actor)?.system.entries[award.id];

/** Gives each entry the reason that may be shown now. */
export function showReasons(state: State): void {
  for (const award of Object.values(secretsOf(state).biasAwards)) {
    const entry = entryOf(state, award);
    if (entry) entry.reason = copyOf(shownReason(state, award));
  }
}

/** Picks the Bias with this key, or without one rolls for it. Earlier awards stand. */
export function chooseBias(state: State, turn: Turn, key?: string): void {
  const table = biasTable(state);
  if (!table.length) refuse("EA.Refusal.Bias.NoTable");
  const [face = 1] = key ? [] : turn.roll(1, { sides: table.length, sealed: true });
  const bias = (key ? find(state.library.bias, key) : table[face - 1]) ?? refuse("EA.Refusal.Bias.Unknown");
  const spell = { ...turn.stamp(), key: bias.system.key, name: bias.name };
  secretsOf(state).biases[spell.id] = spell;
  // Picking must look like rolling, in the record that players receive.
  turn.reveals();
  turn.log(text("EA.Log.SetBias", { bias: bias.name }), { sealed: true });
}

export const setBias = command({
  by: "host",
  secret: true,
  input: { key: v.optional(id) },
  run: (state, { key }, turn) => chooseBias(state, turn, key),
});

export const revealBias = command({
  by: "host",
  input: {},
  run(state, _, turn) {
    const spell = currentSpell(state);
    if (isRevealed(state, spell.id)) refuse("EA.Refusal.Bias.Revealed");
    state.board.system.revealedBiases[spell.id] = copyOf(spell);
    showReasons(state);
    const title = text("EA.Bias.Is", { bias: spell.name });
    announce(state.board, turn, { title, img: biasOf(state, spell)?.img, lines: profileOf(state, spell) });
    turn.reveals();
    turn.log(title);
  },
});

/** What the Host can award in this Bias's name: a match, a clash, and the quirks that are theirs to call. */
export const callsFor = (state: State, spell: Spell) => [
  ...(["match", "clash"] as const).map((call) => ({
    call: call as string,
    amount: call === "match" ? 1 : -1,
    label: text(`EA.Bias.Call.${call}`) as Words,
    reason: text(`EA.Bias.${call}`, { bias: spell.name }) as Words,
    oncePerScene: false,
  })),
  ...quirksOf(state, spell).flatMap((quirk, at) =>
    quirk.kind === "called"
      ? [{ ...quirk, label: quirk.label || spell.name, call: `quirk${at}`, reason: quirkReason(spell, quirk) }]
      : [],
  ),
];

export const awardBias = command({
  by: "host",
  secret: true,
  input: { actors: actorsInput, call: id },
  run(state, input, turn) {
    const spell = currentSpell(state);
    const { amount, reason, oncePerScene } =
      callsFor(state, spell).find(({ call }) => call === input.call) ?? refuse("EA.Refusal.Bias.NoCall");
    const cause = `${spell.key}:${input.call}`;
    const given = Object.values(secretsOf(state).biasAwards).filter(
      (award) => oncePerScene && award.cause === cause && isThisScene(state, award),
    );
    const actors = contestantsNamed(state, input.actors);
    const repeat = actors.find((actor) => given.some((award) => award.actor === actor.id));
    if (repeat) refuse("EA.Refusal.Bias.OncePerScene", { name: repeat.name });
    giveBiasAwards(state, actors, turn, { spell: spell.id, amount, reason, cause });
  },
});
