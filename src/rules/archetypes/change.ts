/** Moving all the levels of one Archetype to another. Limits are counted by key, so those already used stay used. */
import type { Turn } from "../engine/command";
import { ask, yesOrNo } from "../engine/questions";
import { id } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { command, contestantOf, question, type Contestant, type State } from "../state";
import { archetypesOf } from "./held";
import { archetypeFor, assertMixes, heldArchetype, keySchema, levelIn, setLevel, tellingGains } from "./levels";
import { MAX_LEVEL } from "./schema";

interface Move {
  from: string;
  to: string;
}

/** What a change would do, or a refusal. Levels past the highest wait to be chosen again. */
export function planChange(state: State, actor: Contestant, { from, to }: Move) {
  const left = heldArchetype(actor, from) ?? refuse("EA.Refusal.Level.NotHeld", { name: actor.name });
  if (from === to) refuse("EA.Refusal.NoChange");
  const joined = archetypeFor(state, actor, to);
  const staying = archetypesOf(actor).filter(({ system }) => system.key !== from && system.key !== to);
  assertMixes(joined, staying);
  const total = left.system.level + levelIn(actor, to);
  const level = Math.min(MAX_LEVEL, total);
  const names = { name: actor.name, from: left.name, to: joined.name, level };
  return { level, surplus: total - level, names, img: joined.img, isFree: left.system.undecided };
}

function change(state: State, actor: Contestant, turn: Turn, move: Move): void {
  const { level, surplus, names, img } = planChange(state, actor, move);
  tellingGains(actor, turn, { title: text("EA.Log.ChangeArchetype", names), img }, () => {
    setLevel(state, actor, turn, move.from, 0);
    setLevel(state, actor, turn, move.to, level);
  });
  actor.system.levelsWaiting += surplus;
}

/** Leaving Bland needs nobody's approval. */
export const changeArchetype = command({
  by: "owner",
  input: { actor: id, from: keySchema, to: keySchema },
  run(state, { from, to, ...input }, turn) {
    const actor = contestantOf(state, input.actor);
    const { isFree, names } = planChange(state, actor, { from, to });
    if (isFree || turn.user.isHost) {
      change(state, actor, turn, { from, to });
      return;
    }
    const asked = Object.values(actor.system.questions);
    if (asked.some(({ kind, data, answer }) => kind === "changeArchetype" && data.from === from && !answer))
      refuse("EA.Refusal.AlreadyAsked");
    ask(actor.system, turn, { kind: "changeArchetype", data: { from, to } });
    turn.log(text("EA.Log.AskChange", names));
  },
});

export const levelQuestions = {
  changeArchetype: question({
    data: { from: keySchema, to: keySchema },
    prompt: (state, move, holder) => ({
      to: null,
      text: text("EA.Level.Change.Prompt", planChange(state, contestantOf(state, holder.id), move).names),
      choices: yesOrNo("EA.Level.Change.Approve"),
    }),
    answer(state, move, { choice }, turn, holder) {
      if (choice === "yes") change(state, contestantOf(state, holder.id), turn, move);
    },
  }),
};
