import { mayAnswer, openQuestions, type Asked, type Prompt } from "../../rules/engine/questions";
import type { AnyContext } from "../shared/context";
import { questionView } from "../shared/questions";

export type Waiting = Asked & { prompt: Prompt };

/**
 * Data for the `ea-inbox` partial, in any game. Unless `wanted` says otherwise it holds what this user can answer,
 * which for the Host is everything. What waits for this user comes first.
 */
export function inboxView(context: AnyContext, wanted?: (waiting: Waiting) => boolean) {
  const { table, state, user } = context;
  const isTheirs = ({ prompt }: Waiting) => Number(user.isHost ? prompt.to === null : mayAnswer(state, user, prompt));
  const questions = openQuestions(table.rules.questions, state, user)
    .filter(wanted ?? (({ prompt }) => mayAnswer(state, user, prompt)))
    .sort((a, b) => isTheirs(b) - isTheirs(a))
    .map((waiting) => ({ id: waiting.question.id, ...questionView(context, waiting) }));
  return { questions, count: questions.length };
}
