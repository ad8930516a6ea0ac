import * as v from "valibot";
import { actorsInput, contestantsNamed } from "../audience/chosen";
import { ownedCopy } from "../copies";
import { dropUnsupported } from "../effects/stored-dice";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { find, id, remove, typedNumber } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { command, contestantOf, type Contestant, type State } from "../state";
import { changeArchetype } from "./change";
import { featuresOf } from "./held";
import { archetypeFor, grantLevel, keySchema, levelIn, levelOf, setLevel, tellingGains } from "./levels";
import { MAX_LEVEL } from "./schema";

function reach(state: State, actor: Contestant, turn: Turn, key: string, level: number): void {
  const { name: archetype, img } = archetypeFor(state, actor, key);
  const title = text(level ? "EA.Log.Level" : "EA.Log.LoseArchetype", { name: actor.name, archetype, level });
  tellingGains(actor, turn, { title, img }, () => setLevel(state, actor, turn, key, level));
}

/** For `actor`, or for each of `actors`. */
const giveLevel = command({
  by: "host",
  input: { actor: v.optional(id), actors: v.optional(actorsInput, []) },
  run(state, { actor, actors }, turn) {
    const risen = contestantsNamed(state, actor ? [actor, ...actors] : actors);
    risen.forEach(grantLevel);
    const title = text("EA.Log.GiveLevel", { name: risen.map(({ name }) => name) });
    const [only] = risen.length === 1 ? risen : [];
    announce(only ?? state.board, turn, { title, img: only?.img, lines: [text("EA.Level.OnSheet")] });
    turn.log(title);
  },
});

const takeBackLevel = command({
  by: "host",
  input: { actor: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    if (!actor.system.levelsWaiting) refuse("EA.Refusal.Level.NoneWaiting", { name: actor.name });
    actor.system.levelsWaiting--;
    turn.log(text("EA.Log.TakeBackLevel", { name: actor.name }));
  },
});

/** Spends a waiting level; the very first is free. It names the level reached, so confirming twice applies once. */
const levelUp = command({
  by: "owner",
  input: { actor: id, archetype: keySchema, level: typedNumber("EA.Level.Name", 1, MAX_LEVEL + 1) },
  run(state, { archetype, level, ...input }, turn) {
    const actor = contestantOf(state, input.actor);
    if (level !== levelIn(actor, archetype) + 1) refuse("EA.Refusal.Level.Stale", { name: actor.name });
    if (levelOf(actor)) {
      if (!actor.system.levelsWaiting) refuse("EA.Refusal.Level.NoneWaiting", { name: actor.name });
      actor.system.levelsWaiting--;
    }
    reach(state, actor, turn, archetype, level);
  },
});

/** The Host's way round the level-up. Level 0 removes the Archetype. */
const setArchetypeLevel = command({
  by: "host",
  input: { actor: id, archetype: keySchema, level: typedNumber("EA.Level.Name", 0, MAX_LEVEL) },
  run(state, { archetype, level, ...input }, turn) {
    const actor = contestantOf(state, input.actor);
    if (level === levelIn(actor, archetype)) refuse("EA.Refusal.NoChange");
    reach(state, actor, turn, archetype, level);
  },
});

const giveFeature = command({
  by: "host",
  input: { actor: id, feature: keySchema },
  run(state, { feature: key, ...input }, turn) {
    const actor = contestantOf(state, input.actor);
    const source = find(state.library.feature, key) ?? refuse("EA.Refusal.Level.UnknownFeature", { key });
    const names = { name: actor.name, feature: source.name };
    if (featuresOf(actor).some(({ system }) => system.key === key)) refuse("EA.Refusal.Level.HasFeature", names);
    const copy = ownedCopy(source, turn);
    actor.items[copy.id] = copy;
    turn.log(text("EA.Log.GiveFeature", names));
  },
});

const removeFeature = command({
  by: "host",
  input: { actor: id, item: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const feature =
      featuresOf(actor).find((each) => each.id === input.item) ?? refuse("EA.Refusal.NoAbility", { name: actor.name });
    turn.log(text("EA.Log.RemoveFeature", { name: actor.name, feature: feature.name }));
    remove(actor.items, feature.id);
    dropUnsupported(state, actor);
  },
});

export const levelCommands = {
  giveLevel,
  takeBackLevel,
  levelUp,
  setArchetypeLevel,
  changeArchetype,
  giveFeature,
  removeFeature,
};
