/** Notches, refreshes, and what each one takes away. */
import * as v from "valibot";
import { commandsFor, type Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { ask, questionsFor } from "../../../rules/engine/questions";
import { id, typedNumber } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { askedAfter, audienceAbout, type Shown } from "../../common/rules/audience";
import { actorIn } from "../../common/rules/input";
import { LAST_LOSS, SCENES, TRAITS, type ARCHETYPES, type Profile, type State } from "./schema";

export const command = commandsFor<State>();
const question = questionsFor<State>();

export type Trait = (typeof TRAITS)[number];
type Archetype = (typeof ARCHETYPES)[number];

/** A stage lasts until a profile has had `until` losses in all. */
export const STAGES = [
  { notches: 3, until: 3, traits: 2, archetype: "inControl" },
  { notches: 3, until: 6, traits: 1, archetype: "losingIt" },
  { notches: 2, until: 8, traits: 0, archetype: "losingIt" },
  { notches: 1, until: LAST_LOSS, traits: 0, archetype: "lostIt" },
] as const;

export const profileOf = actorIn<State>;

export const stageOf = ({ system }: Profile) => STAGES.find(({ until }) => system.losses < until) ?? STAGES[3];
export const notchesOf = (profile: Profile): number => stageOf(profile).until - profile.system.losses;
export const isSpent = ({ system }: Profile): boolean => system.losses >= LAST_LOSS;

/** Until the player has picked which to give up, either may be used, one at a time. */
export function traitsOf(profile: Profile): Trait[] {
  const { traits } = stageOf(profile);
  return TRAITS.filter((trait) => traits === 2 || (traits === 1 && trait !== profile.system.givenUp));
}

export const traitName = ({ system }: Profile, trait: Trait): Words =>
  system.traits[trait] || text(`EA.Stress.Trait.${trait}`);

export function archetypeName(profile: Profile, archetype: Archetype = stageOf(profile).archetype): Words {
  const [stage, name] = [text(`EA.Stress.Archetype.${archetype}`), profile.system.archetypes[archetype]];
  return name ? text("EA.Stress.Named", { stage, name }) : stage;
}

/** Sets the losses, asks what they call for, and returns what `card` should say of it. */
export function setLosses(state: State, profile: Profile, losses: number, turn: Turn, card: Shown): Words[] {
  const { name, system } = profile;
  const { on, audience } = askedAfter(state, turn, card, profile);
  const before = stageOf(profile);
  system.losses = losses;
  const stage = stageOf(profile);
  const count = notchesOf(profile);
  if (stage.traits === 2) system.givenUp = null;
  if (isSpent(profile)) {
    ask(system, turn, { kind: "fate", data: {}, on, audience });
    return [text("EA.Stress.Spent", { name })];
  }
  system.fate = "";
  if (stage === before) return [text("EA.Stress.Left", { name, count })];
  if (stage.traits === 1 && !system.givenUp) ask(system, turn, { kind: "giveUp", data: {}, on, audience });
  return [
    text("EA.Stress.Refreshed", { name, count }),
    ...(stage.archetype === before.archetype ? [] : [text("EA.Stress.Now", { archetype: archetypeName(profile) })]),
    ...(stage.traits === 0 && before.traits > 0 ? [text("EA.Stress.NoTraits")] : []),
  ];
}

/** The Host's correction, or a fresh start. */
export const setStress = command({
  by: "host",
  input: { actor: id, losses: typedNumber("EA.Stress.Losses", 0, LAST_LOSS) },
  run(state, { actor, losses }, turn) {
    const profile = profileOf(state, actor);
    if (losses === profile.system.losses) refuse("EA.Refusal.NoChange");
    const title = text("EA.Stress.Log.Set", { name: profile.name, count: losses });
    const audience = audienceAbout(state, turn, profile);
    const note = announce(profile, turn, { title, img: profile.img, audience });
    note.lines = setLosses(state, profile, losses, turn, note);
    turn.log(title, { audience });
  },
});

export const setScene = command({
  by: "host",
  input: { scene: v.picklist(SCENES) },
  run({ board }, { scene }, turn) {
    if (scene === board.system.scene) refuse("EA.Refusal.NoChange");
    board.system.scene = scene;
    const title = text(`EA.Stress.Scene.${scene}`);
    announce(board, turn, { title, lines: [text(`EA.Stress.Stakes.${scene}`)] });
    turn.log(title);
  },
});

export const giveUp = question({
  data: {},
  prompt(state, _, holder) {
    const profile = profileOf(state, holder.id);
    if (stageOf(profile).traits !== 1 || profile.system.givenUp) refuse("EA.Refusal.Question.Gone");
    return {
      to: profile.id,
      text: text("EA.Stress.Ask.GiveUp", { name: profile.name }),
      choices: TRAITS.map((trait) => ({ id: trait, label: traitName(profile, trait) })),
    };
  },
  answer(state, _, { choice }, turn, holder) {
    turn.reliesOn(["actors", holder.id, "system", "losses"]);
    profileOf(state, holder.id).system.givenUp = choice as Trait;
  },
});

export const fate = question({
  data: {},
  prompt(state, _, holder) {
    const profile = profileOf(state, holder.id);
    if (!isSpent(profile) || profile.system.fate) refuse("EA.Refusal.Question.Gone");
    const choices = [{ id: "decide", label: text("EA.Stress.Ask.Decide") }];
    return { to: null, text: text("EA.Stress.Ask.Fate", { name: profile.name }), choices, reply: true };
  },
  answer(state, _, { reply }, __, holder) {
    profileOf(state, holder.id).system.fate = reply;
  },
});
