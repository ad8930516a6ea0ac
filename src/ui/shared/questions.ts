import { t } from "../../foundry/text";
import { mayAnswer, promptOf, type Asked } from "../../rules/engine/questions";
import { findHolder } from "../../rules/engine/world";
import { say } from "../../table/words";
import { button, offer } from "./buttons";
import type { AnyContext } from "./context";

/** Data for the `ea-question` partial, or null for a question that has lapsed unanswered. */
export function questionView({ table, state, user }: AnyContext, asked: Asked) {
  const { id, answer } = asked.question;
  const prompt = promptOf(table.rules.questions, state, asked);
  const text = prompt && say(prompt.text);
  if (answer) return { text: text ?? (answer.to && say(answer.to)), answer: say(answer.label), reply: answer.reply };
  if (!prompt) return null;
  const mine = mayAnswer(state, user, prompt);
  const addressee = prompt.to === null ? t("EA.Host") : (findHolder(state, prompt.to)?.name ?? "");
  const choices = prompt.choices.map(({ id: choice, label }, at) => {
    const command = { type: "answer", question: id, choice };
    return button(table, command, say(label), at ? {} : { tone: "primary" });
  });
  const withdraw = { type: "withdraw", question: id };
  return {
    text,
    // The Host may also answer in a player's place, and is told whose question it is.
    waiting: mine && user.isHost === (prompt.to === null) ? "" : t("EA.Question.Waiting", { name: addressee }),
    takesReply: mine && prompt.reply,
    choices: mine ? choices : [],
    withdraw: mine ? null : offer(table, withdraw, t("EA.Question.Withdraw"), { tone: "quiet" }),
  };
}
