/** Approvals, consent and choices. They are stored, so they outlast a reload, and are answered by a command. */
import * as v from "valibot";
import type { CommandKind, Turn } from "./command";
import { plain, remembered } from "./drafts";
import { find, id, typedText, type Entries, type Shape } from "./schema";
import { refusalOf, refuse, text, type Words } from "./text";
import { canSee, copyOf, findHolder, holderOf, holdersOf, owns, secretsOf } from "./world";
import type { Audience, Holder, Question, User, World } from "./world";

export interface Choice {
  id: string;
  label: Words;
}

/** How a question reads now. */
export interface Prompt {
  /** The id of the Actor whose owner answers, or null for the Host. The Host can answer for anyone. */
  to: string | null;
  text: Words;
  choices: Choice[];
  /** The answer comes with a line of text. */
  reply?: boolean;
}

export interface Answer {
  choice: string;
  reply: string;
}

/**
 * A question stores only its data; its wording and its outcome both come from here. So what a user is shown is what
 * their answer does, whoever wrote the data. `holder` is where it is stored: the asker.
 */
export interface QuestionKind<S, E extends Entries = Entries> {
  data: E;
  /** The rules ask it, and not its holder, so only the Host can withdraw it. */
  imposed?: boolean;
  /** Refuses once the question has lapsed, such as when its check is gone. */
  prompt(state: S, data: Shape<E>, holder: Holder): Prompt;
  answer(state: S, data: Shape<E>, answer: Answer, turn: Turn, holder: Holder): void;
}

export const questionsFor =
  <S extends World>() =>
  <E extends Entries>(kind: QuestionKind<S, E>): QuestionKind<S, E> =>
    kind;

export const yesOrNo = (yes = "EA.Question.Yes", no = "EA.Question.No"): Choice[] => [
  { id: "yes", label: text(yes) },
  { id: "no", label: text(no) },
];

/** Stores a question in `store`: the asker's `system`, or the secrets for one that only the Host may know of. */
export function ask(
  store: { questions: Record<string, Question> },
  turn: Turn,
  {
    kind,
    data,
    on = "",
    audience = turn.everyone,
  }: Pick<Question, "kind" | "data"> & { on?: string; audience?: Audience },
): Question {
  const question = { ...turn.stamp(), kind, data: copyOf(data), on, audience: copyOf(audience), answer: null };
  return (store.questions[question.id] = question);
}

export interface Asked {
  question: Question;
  holder: Holder;
  sealed: boolean;
}

/** Every stored question, answered or not, oldest first. */
export const askedIn = remembered((state: World): Asked[] => {
  const list = (questions: Record<string, Question>, holder: Holder, sealed: boolean) =>
    Object.values(questions).map((question) => ({ question, holder, sealed }));
  return [
    ...holdersOf(state).flatMap((holder) => list(holder.system.questions, holder, false)),
    ...list(state.secrets?.questions ?? {}, state.board, true),
  ].sort((a, b) => a.question.order - b.question.order);
});

type Kinds<S> = Record<string, QuestionKind<S>>;

function read<S extends World>(kinds: Kinds<S>, state: S, { question, holder }: Asked) {
  const kind = find(kinds, question.kind) ?? refuse("EA.Refusal.Question.Gone");
  const data = v.safeParse(v.object(kind.data), question.data);
  if (!data.success) refuse("EA.Refusal.Question.Gone");
  return { kind, data: data.output, prompt: kind.prompt(state, data.output, holder) };
}

/** How a question reads, or null once it has lapsed. */
export function promptOf<S extends World>(kinds: Kinds<S>, state: S, asked: Asked): Prompt | null {
  let prompt: Prompt | null = null;
  refusalOf(() => ({ prompt } = read(kinds, state, asked)));
  return prompt;
}

export function mayAnswer(state: World, user: User, { to }: Prompt): boolean {
  const addressee = to === null ? undefined : findHolder(state, to);
  return user.isHost || (!!addressee && owns(user, addressee));
}

/** The unanswered questions that this user may see. */
export function openQuestions<S extends World>(kinds: Kinds<S>, state: S, user: User): (Asked & { prompt: Prompt })[] {
  return askedIn(state).flatMap((asked) => {
    const prompt = asked.question.answer ? null : promptOf(kinds, state, asked);
    if (!prompt) return [];
    return canSee(user, asked.question.audience) || mayAnswer(state, user, prompt) ? [{ ...asked, prompt }] : [];
  });
}

function stillOpen(state: World, questionId: string): Asked {
  const asked = askedIn(plain(state)).find(({ question }) => question.id === questionId);
  if (!asked) refuse("EA.Refusal.Question.Gone");
  if (asked.question.answer) refuse("EA.Refusal.Question.Answered");
  const holder = holderOf(state, asked.holder.id);
  const { questions } = asked.sealed ? secretsOf(state) : holder.system;
  return { ...asked, holder, question: find(questions, questionId) ?? refuse("EA.Refusal.Question.Gone") };
}

/** The `answer` and `withdraw` commands of a game with these kinds of question. */
export function questionCommands<S extends World>(kinds: Kinds<S>) {
  const answerInput = { question: id, choice: v.string(), reply: v.optional(typedText(1000), "") };
  const answer: CommandKind<S, typeof answerInput> = {
    by: "anyone",
    input: answerInput,
    secret: true,
    run(state, { question: questionId, choice, reply }, turn) {
      const asked = stillOpen(state, questionId);
      const { kind, data, prompt } = read(kinds, state, asked);
      if (!mayAnswer(state, turn.user, prompt)) refuse("EA.Refusal.Question.NotYours");
      const { label } = prompt.choices.find((each) => each.id === choice) ?? refuse("EA.Refusal.Question.NoSuchChoice");
      asked.question.answer = { label, reply, to: copyOf(prompt.text) };
      turn.log(text("EA.Log.Answer", { question: prompt.text, answer: label }), {
        sealed: asked.sealed,
        audience: asked.question.audience,
      });
      kind.answer(state, data, { choice, reply }, turn, asked.holder);
    },
  };
  const withdraw: CommandKind<S, { question: typeof id }> = {
    by: "anyone",
    input: { question: id },
    run(state, input, turn) {
      const { question, holder, sealed } = stillOpen(state, input.question);
      if (!owns(turn.user, holder)) refuse("EA.Refusal.NotOwner", { name: holder.name });
      if (find(kinds, question.kind)?.imposed && !turn.user.isHost) refuse("EA.Refusal.HostOnly");
      question.answer = { label: text("EA.Question.Withdrawn"), reply: "" };
      turn.log(text("EA.Log.Withdraw", { name: holder.name }), { sealed, audience: question.audience });
    },
  };
  return { answer, withdraw };
}
