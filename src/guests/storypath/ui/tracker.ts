/** Foundry's tracker shows the slots. The rules hold the truth, so Undo moves the tracker back too. */
import { currentFight, fightById, holderIdOf, type Fight } from "../../../foundry/combat";
import { find } from "../../../rules/engine/schema";
import { tableFor } from "../../../table/game";
import { isExecutor } from "../../../table/relay";
import { give } from "../../../ui/shared/give";
import type { Screen } from "../../../ui/shared/screen";
import { openWindow } from "../../../ui/shared/windows";
import type { Tracker } from "../../common/combat";
import { storypath } from "..";
import type { StorypathCommand } from "../rules/game";
import { isTakenOut } from "../rules/health";
import { actingIn, candidatesFor, lineupOf, slotsOf } from "../rules/initiative";
import type { State } from "../rules/schema";
import { TURN, turnView } from "./views";

/** Orders equal slots, and is too small for the tracker to show. */
const TIE_BREAK = 1e-5;

/** Gives each combatant the value of the slot that they fill. */
async function showSlots(state: State, fight: Fight): Promise<void> {
  const slots = slotsOf(state);
  const { done, coming, out } = lineupOf(state);
  const lineup = [...done, ...coming, ...out].map(({ id }) => id);
  const updates = fight.combatants.contents.flatMap((fighter) => {
    const character = find(state.actors, holderIdOf(fighter));
    if (!character) return [];
    const at = lineup.indexOf(character.id);
    const slot = slots[at];
    const initiative = slot ? slot.successes + (slots.length - at) * TIE_BREAK : null;
    const defeated = isTakenOut(character);
    const isShown = fighter.initiative === initiative && fighter.defeated === defeated;
    return isShown ? [] : [{ _id: fighter.id, initiative, defeated }];
  });
  if (updates.length) await fight.updateEmbeddedDocuments("Combatant", updates);

  const { round } = state.board.system.fight;
  const turn = fight.turns.findIndex((fighter) => holderIdOf(fighter) === actingIn(state)?.id);
  if (turn >= 0 && (fight.turn !== turn || fight.round !== round))
    await fight.update({ round, turn }, { turnEvents: false });
}

async function follow(): Promise<void> {
  if (!isExecutor()) return;
  const table = await tableFor(storypath);
  const { id } = table.state.board.system.fight;
  const fight = id ? fightById(id) : currentFight();
  if (id && !fight) await table.run({ type: "endFight" });
  if (!fight) return;
  const present = fight.combatants.contents.map(holderIdOf);
  for (const actor of Object.keys(table.state.board.system.slots))
    if (!present.includes(actor)) await table.run({ type: "leaveFight", actor });
  await showSlots(table.state, fight);
}

let following: Promise<unknown> = Promise.resolve();

/** Brings the tracker and the rules into step. */
export function sync(): Promise<void> {
  const next = following.then(follow);
  following = next.catch(() => undefined);
  return next;
}

const picker: Screen<{ actor: string }, State, StorypathCommand> = {
  game: storypath,
  closeOnCommand: true,
  isOver: ({ state, local }) => actingIn(state)?.id !== local.actor,
  partials: [TURN],
  parts: {
    pick: {
      template: "systems/elimination-arc/templates/guests/storypath/picker.hbs",
      view: (context) => ({ turn: turnView(context) }),
    },
  },
};

export const tracker: Tracker = {
  async rollInitiative(fight, fighters) {
    const [table, { startRoll }] = await Promise.all([tableFor(storypath), import("./dialog")]);
    const wasReset = fight.turns.every(({ initiative }) => initiative === null) && slotsOf(table.state).length > 0;
    if (wasReset && table.user.isHost) await table.run({ type: "endFight" });
    for (const fighter of fighters) {
      const preset = { actor: holderIdOf(fighter), subject: fight.id };
      await startRoll({ ...preset, aim: "initiative" }, fighters.length > 1);
    }
    // A reset in mid-fight keeps the round.
    if (fight.round && table.user.isHost) await table.run({ type: "startRound", fight: fight.id, round: fight.round });
  },

  async nextTurn(fight, proceed) {
    const table = await tableFor(storypath);
    const acting = table.state.board.system.fight.id === fight.id && actingIn(table.state);
    if (!acting) return proceed();
    const actor = acting.id;
    if (candidatesFor(table.state, acting).candidates.length < 2) return give(table, { type: "endTurn", actor });
    const frame = { id: "storypath-turn", title: "EA.Storypath.Turn.End", icon: "fa-hand-point-right", width: 340 };
    return openWindow(picker, frame, { actor });
  },

  onStartRound: async ({ id: fight, round }) => (await tableFor(storypath)).run({ type: "startRound", fight, round }),
};
