/** The cards that every game has. */
import { noteSchema, questionSchema, type Note, type Question, type World } from "../../rules/engine/world";
import type { Command } from "../../rules/engine/command";
import { say } from "../../table/words";
import { questionView } from "../shared/questions";
import type { Card } from "./card";

export const noteCard: Card<Note, object, World, Command> = {
  schema: noteSchema,
  template: "systems/elimination-arc/templates/cards/note.hbs",
  view: ({ row, speaker }) => ({ title: say(row.title), img: row.img, speaker, lines: row.lines.map(say) }),
};

export const questionCard: Card<Question, object, World, Command> = {
  schema: questionSchema,
  template: "systems/elimination-arc/templates/cards/question.hbs",
  view(context) {
    const { row: question, holder, state, speaker } = context;
    // An open question outlasts its episode.
    const home = holder ?? Object.values(state.actors).find(({ system }) => question.id in system.questions);
    return { speaker, question: questionView(context, { question, holder: home ?? state.board, sealed: false }) };
  },
};
