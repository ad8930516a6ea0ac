/** Complex actions: so many core Clues to find within so many intervals. */
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { find, id, remove, typedNumber, typedText } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { filled, optionalText } from "../../common/rules/input";
import { command } from "./characters";
import { standing } from "./health";
import { itemOfType, recordUse } from "./items";
import type { Character, State, Task } from "./schema";

export const MAX_STEPS = 20;

export const coreClues = ({ clues }: Task): number => Object.values(clues).filter(({ core }) => core).length;

export const statusOf = (task: Task) =>
  coreClues(task) >= task.needed ? "solved" : task.interval > task.intervals ? "failed" : "open";

export const taskOf = ({ board }: State, task: string): Task =>
  find(board.system.tasks, task) ?? refuse("EA.Storypath.Refusal.NoTask");

function openTask(state: State, taskId: string): Task {
  const task = taskOf(state, taskId);
  return statusOf(task) === "open" ? task : refuse("EA.Storypath.Refusal.TaskOver", { task: task.name });
}

export function addClue(task: Task, by: Character, { core = false, note = "" }, turn: Turn): void {
  const clue = { ...turn.stamp(), core, by: by.name, note };
  task.clues[clue.id] = clue;
}

export function findCoreClue(state: State, task: Task, by: Character, turn: Turn): Words {
  // Whether this one closes the case depends on those before it.
  turn.reliesOn(["board", "system", "tasks", task.id, "clues"]);
  addClue(task, by, { core: true }, turn);
  if (statusOf(task) === "solved")
    announce(state.board, turn, { title: text("EA.Storypath.Task.Solved", { task: task.name }) });
  return text("EA.Storypath.Task.Found", { found: coreClues(task), needed: task.needed });
}

/**
 * Takes a character's one attempt of this interval. One whose contact has already given them a Clue may still roll,
 * for Stunts alone.
 */
export function attemptTask(state: State, character: Character, taskId: string, how: "contact" | "roll", turn: Turn) {
  const before = find(taskOf(state, taskId).acted, character.id);
  const isFollowUp = before === "contact" && how === "roll";
  const task = isFollowUp ? taskOf(state, taskId) : openTask(state, taskId);
  if (before && !isFollowUp) refuse("EA.Storypath.Refusal.Acted", { name: character.name });
  turn.reliesOn(["board", "system", "tasks", task.id, "interval"]);
  task.acted[character.id] = how;
  return { task, isFollowUp };
}

const startTask = command({
  by: "host",
  input: {
    name: optionalText(),
    needed: typedNumber("EA.Storypath.Task.Needed", 1, MAX_STEPS),
    intervals: typedNumber("EA.Storypath.Task.Intervals", 1, MAX_STEPS),
  },
  run({ board }, input, turn) {
    const name = filled(input.name, "EA.Storypath.Task.Name");
    const task = { ...turn.stamp(), ...input, name, interval: 1, clues: {}, acted: {} };
    board.system.tasks[task.id] = task;
    const title = text("EA.Storypath.Task.Started", { task: name });
    announce(board, turn, { title, lines: [text("EA.Storypath.Task.Terms", input)] });
    turn.log(title);
  },
});

const nextInterval = command({
  by: "host",
  input: { task: id },
  run(state, input, turn) {
    const task = openTask(state, input.task);
    task.interval++;
    task.acted = {};
    const key = statusOf(task) === "failed" ? "EA.Storypath.Task.Failed" : "EA.Storypath.Task.Next";
    const title = text(key, { task: task.name, interval: task.interval, intervals: task.intervals });
    announce(state.board, turn, { title });
    turn.log(title);
  },
});

/** Once a session, a Path's contact gives a core Clue with no roll. */
const callContact = command({
  by: "owner",
  input: { actor: id, task: id, item: id },
  run(state, input, turn) {
    const character = standing(state, input.actor);
    const path = itemOfType(character, input.item, "storypathPath");
    const { task } = attemptTask(state, character, input.task, "contact", turn);
    const name = text("EA.Storypath.Task.Contact", { path: path.name });
    recordUse(state, character, turn, { of: `${path.id}-contact`, name, limit: 1 });
    const title = text("EA.Storypath.Task.Called", { name: character.name, path: path.name });
    announce(character, turn, { title, img: path.img }).lines = [findCoreClue(state, task, character, turn)];
    turn.reveals();
    turn.log(title);
  },
});

/** The tracker is the table's notebook, so anyone may write in it. */
const noteClue = command({
  by: "anyone",
  input: { task: id, clue: id, note: typedText(500) },
  run(state, input, turn) {
    const task = taskOf(state, input.task);
    (find(task.clues, input.clue) ?? refuse("EA.Storypath.Refusal.NoTask")).note = input.note;
    turn.log(text("EA.Storypath.Log.Clue", { task: task.name }));
  },
});

const dropTask = command({
  by: "host",
  input: { task: id },
  run(state, { task }, turn) {
    turn.log(text("EA.Storypath.Log.Cleared", { what: taskOf(state, task).name }));
    remove(state.board.system.tasks, task);
  },
});

export const taskCommands = { startTask, nextInterval, callContact, noteClue, dropTask };
