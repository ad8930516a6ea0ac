/** Dramatic Editing: a player pays Inspiration for a twist, if the Storyguide agrees to it. */
import { announce } from "../../../rules/engine/notes";
import { ask, yesOrNo } from "../../../rules/engine/questions";
import { id, line, typedNumber, whole } from "../../../rules/engine/schema";
import { text } from "../../../rules/engine/text";
import { filled, optionalText } from "../../common/rules/input";
import { characterOf, command, question } from "./characters";
import { assertInspired, recordUse } from "./items";

export const MAX_EDIT = 10;

export const proposeEdit = command({
  by: "owner",
  input: { actor: id, twist: optionalText(500), cost: typedNumber("EA.Storypath.Inspiration", 1, MAX_EDIT) },
  run(state, { actor, twist, cost }, turn) {
    const character = characterOf(state, actor);
    assertInspired(state, character, cost);
    ask(character.system, turn, { kind: "edit", data: { twist: filled(twist, "EA.Storypath.Edit.Twist"), cost } });
    turn.log(text("EA.Storypath.Log.Edit", { name: character.name }));
  },
});

export const edit = question({
  data: { twist: line(), cost: whole(1, 1, MAX_EDIT) },
  prompt: (_, data, { name }) => ({
    to: null,
    text: text("EA.Storypath.Ask.Edit", { name, ...data }),
    choices: yesOrNo("EA.Storypath.Ask.Approve", "EA.Storypath.Ask.Refuse"),
    reply: true,
  }),
  answer(state, { twist, cost }, { choice }, turn, holder) {
    if (choice !== "yes") return;
    const character = characterOf(state, holder.id);
    const title = text("EA.Storypath.Edit.Title");
    recordUse(state, character, turn, { of: "edit", name: title, inspiration: cost });
    const paid = text("EA.Storypath.Edit.Paid", { name: character.name, cost });
    announce(character, turn, { title, img: character.img, lines: [twist, paid] });
  },
});
