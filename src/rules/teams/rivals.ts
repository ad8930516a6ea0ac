import * as v from "valibot";
import { levelOf } from "../archetypes/levels";
import { MAX_LEVEL } from "../archetypes/schema";
import { conflictOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { assertRoom, optionFor, pickSchema, takeStep } from "../conflicts/steps";
import { newContestant, randomBuild } from "../contestants/creation";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { ask, yesOrNo } from "../engine/questions";
import { find, id, listOf, typedNumber, typedText } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { OBSERVER, isToken } from "../engine/world";
import { castOf } from "../season/cast";
import { command, contestantOf, question, type Contestant, type State } from "../state";
import { giveOutright } from "../vote/roles";
import { chanceOf, draw, newTeam } from "./teams";

export const MAX_RIVALS = 12;

const candidates = v.pipe(listOf(typedText()), v.maxLength(200));

function rivalOf(state: State, actorId: string): Contestant {
  const actor = contestantOf(state, actorId);
  return actor.type === "rival" ? actor : refuse("EA.Refusal.Team.NotRival", { name: actor.name });
}

/** The words to draw from come with the command, so they are in the Host's language, or the Host's own. */
export const generateRivals = command({
  by: "host",
  input: {
    size: typedNumber("EA.Team.Size", 1, MAX_RIVALS),
    teamNames: candidates,
    names: candidates,
    goals: candidates,
    roles: candidates,
    /** A picture for each of the names, in their order. */
    faces: v.pipe(listOf(typedText(500)), v.maxLength(200)),
    /** Art for the team, and for its rivals who have none. One pair is drawn. */
    looks: v.pipe(listOf(v.object({ team: typedText(500), rival: typedText(500) })), v.maxLength(20)),
  },
  run(state, { size, ...words }, turn) {
    const chance = chanceOf(turn);
    const actors = Object.values(state.actors);
    const unused = (names: string[]) =>
      [...new Set(names)].filter((each) => each && !actors.some(({ name }) => name === each));
    const [teamName] = draw(unused(words.teamNames), 1, chance);
    const names = draw(unused(words.names), size, chance);
    if (!teamName || names.length < size) refuse("EA.Refusal.Team.NoNames");
    const [goals, roles] = [draw(words.goals, size, chance), draw(words.roles, size, chance)];
    const look = words.looks.find(({ team }) => !actors.some(({ img }) => img === team)) ?? words.looks[0];
    const levels = castOf(state).flatMap((actor) => (actor.type === "contestant" ? levelOf(actor) : []));
    const level = levels.length ? Math.max(1, Math.min(MAX_LEVEL, ...levels)) : 1;

    const team = newTeam(state, turn, teamName, look?.team);
    names.forEach((name, at) => {
      const img = words.faces[words.names.indexOf(name)] ?? look?.rival;
      const about = { name, img, goal: goals[at], role: roles[at], team: team.id };
      newContestant(state, turn, { ...about, ...randomBuild(state, chance), type: "rival", level });
    });
    turn.log(text("EA.Log.Team.Generate", { team: teamName, count: size }));
  },
});

/** A rival becomes a full contestant. Both store the same fields, so nothing is lost. */
export const promoteRival = command({
  by: "host",
  input: { actor: id, player: v.optional(v.string(), "") },
  run(state, { player, ...input }, turn) {
    const actor = rivalOf(state, input.actor);
    if (isToken(actor)) refuse("EA.Refusal.Team.Token", { name: actor.name });
    if (player && !find(state.users, player)) refuse("EA.Refusal.Team.NoPlayer");
    actor.type = "contestant";
    actor.ownership.default = Math.max(OBSERVER, actor.ownership.default ?? 0);
    if (player) giveOutright(state, actor, player);
    const title = text("EA.Log.Team.Promote", { name: actor.name });
    announce(actor, turn, { title, img: actor.img });
    turn.log(title);
  },
});

function inflict(state: State, rival: Contestant, target: Contestant, turn: Turn, pick: string): void {
  const step = takeStep(state, target, turn, pick);
  const title = text("EA.Log.Team.Inflict", { rival: rival.name, name: target.name, conflict: step.name });
  announce(rival, turn, { title, img: conflictOf(target, step.item).img });
  turn.log(title);
}

const inflictInput = { target: id, pick: pickSchema };

/** A rival gives someone a step. A player who runs the rival needs the Host's approval. */
export const inflictConflict = command({
  by: "owner",
  input: { actor: id, ...inflictInput },
  run(state, { pick, ...input }, turn) {
    const rival = rivalOf(state, input.actor);
    const target = contestantOf(state, input.target);
    if (turn.user.isHost) return inflict(state, rival, target, turn, pick);
    assertRoom(state, target, [pick]);
    ask(rival.system, turn, { kind: "inflictConflict", data: { target: target.id, pick } });
    turn.log(text("EA.Log.Team.AskInflict", { rival: rival.name, name: target.name }));
  },
});

export const teamQuestions = {
  inflictConflict: question({
    data: inflictInput,
    prompt(state, { pick, ...data }, holder) {
      const target = contestantOf(state, data.target);
      const { conflict, tier } = optionFor(state, target, pick);
      const words = { rival: rivalOf(state, holder.id).name, name: target.name, conflict: nameOf(conflict, tier + 1) };
      return { to: null, text: text("EA.Rival.Approve", words), choices: yesOrNo() };
    },
    answer(state, { target, pick }, { choice }, turn, holder) {
      if (choice === "yes") inflict(state, rivalOf(state, holder.id), contestantOf(state, target), turn, pick);
    },
  }),
};
