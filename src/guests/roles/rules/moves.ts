/** Actions that take no roll against anything, luck, and the passing of turns. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { id, line, oneOf, typedNumber } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { noteSchema, type Audience, type Note } from "../../../rules/engine/world";
import { audienceAbout, rollAudience } from "../../common/rules/audience";
import { fileRoll, rollingFor, type Rolls } from "../../common/rules/blind";
import { assertAble, conditionName, inflict, lift, stack, suffers } from "./conditions";
import { hurt, report, settle } from "./health";
import { assertFocus } from "./intent";
import { spend } from "./points";
import { noteUse, readyAbility } from "./profile";
import { beingOf, command, type Being, type State } from "./state";
import { damageOf, luckResult, MAX_TERRAIN } from "./tables";

const MOVES = ["defend", "assist", "wake", "commander", "flee", "rush"] as const;

function wake(state: State, other: Being): void {
  const { name, system } = other;
  if (system.health === "dead") refuse("EA.Roles.Refusal.Dead", { name });
  if (suffers(other, "comatose")) refuse("EA.Roles.Refusal.Comatose", { name });
  if (system.health !== "downed" && !suffers(other, "subdued")) refuse("EA.Roles.Refusal.Awake", { name });
  lift(other, "subdued");
  if (system.health === "downed") system.wounds = Math.max(0, system.wounds - 1);
  settle(state, other);
}

const move = command({
  by: "owner",
  input: { actor: id, move: v.picklist(MOVES), other: line() },
  run(state, input, turn) {
    const actor = beingOf(state, input.actor);
    const other = input.other ? beingOf(state, input.other) : actor;
    assertAble(actor);
    if (other === actor && ["assist", "wake", "commander"].includes(input.move)) refuse("EA.Roles.Refusal.Ally");
    const moves = {
      defend: () => stack(other, "defended", actor.id),
      assist: () => stack(other, "assisted", actor.id),
      wake: () => wake(state, other),
      commander() {
        assertAble(other);
        spend(actor, "fate", 1);
        stack(other, "commanded", actor.id);
      },
      flee: () => inflict(actor, "fleeing"),
      rush: () => inflict(actor, "rushing"),
    };
    moves[input.move]();
    report(
      state,
      actor,
      turn,
      text(`EA.Roles.Move.${input.move}.Card`, { name: actor.name, other: other.name }),
      [],
      other,
    );
  },
});

/** An ability that needs no roll. The table sees that something was done, and its player narrates what. */
const useAbility = command({
  by: "owner",
  input: { actor: id, ability: v.string() },
  secret: true,
  run(state, input, turn) {
    const actor = beingOf(state, input.actor);
    const ability = readyAbility(state, actor, input.ability);
    assertAble(actor);
    if (ability.focus) {
      assertFocus(state, actor);
      stack(actor, "focused");
    }
    noteUse(state, actor, ability.id, turn, turn.newId());
    turn.log(text("EA.Roles.Log.UsedNamed", { name: actor.name, ability: ability.name }), { sealed: true });
    announce(actor, turn, {
      title: text("EA.Roles.Log.Used", { name: actor.name }),
      img: actor.img,
      audience: rollAudience(state, turn, [actor], false),
    });
  },
});

export const luckRolls: Rolls<State, Note> = { collection: "notes", schema: noteSchema };

const luck = command({
  by: "owner",
  input: { actor: id, table: oneOf(["normal", "combat"]) },
  run(state, input, turn) {
    const actor = beingOf(state, input.actor);
    const audience = rollAudience(state, turn, [actor]);
    const [face = 1] = rollingFor(turn, audience).roll(1, { sides: 12 });
    const title = text(`EA.Roles.Luck.${input.table}.Card`, { name: actor.name, face });
    turn.log(title, { audience });
    const lines = [text(`EA.Roles.Luck.Result.${luckResult(input.table, face)}`)];
    const row = { ...turn.stamp(), title, img: actor.img, lines, audience };
    fileRoll(luckRolls, state, actor, { row, title: text(`EA.Roles.Luck.${input.table}.Name`) }, turn);
  },
});

function startTurn(state: State, actor: Being, turn: Turn, audience: Audience): void {
  lift(actor, "rushing", "fleeing");
  for (const other of Object.values(state.actors))
    if (other.system.conditions.defended?.by === actor.id) lift(other, "defended");
  if (!suffers(actor, "poisoned") || actor.system.health === "dead") return;
  const { said } = hurt(state, actor, { amount: damageOf("light"), type: "normal", with: "", nonlethal: false });
  announce(actor, turn, { title: conditionName("poisoned"), img: actor.img, lines: [said], audience });
}

/** The tracker has started or ended someone's turn. `step` names that moment. */
const passTurn = command({
  by: "host",
  input: { actor: id, moment: v.picklist(["start", "end"]), step: v.string() },
  run(state, { actor: who, moment, step }, turn) {
    const actor = beingOf(state, who);
    const audience = audienceAbout(state, turn, actor);
    const standing = () =>
      JSON.stringify(Object.values(state.actors).map(({ system }) => [system.conditions, system.wounds]));
    const before = standing();
    if (state.board.system.step === step) refuse("EA.Refusal.NoChange");
    if (moment === "start") startTurn(state, actor, turn, audience);
    else lift(actor, "stunned", "surprised", "taunted", "obeying", "commanded");
    // Most turns change nothing, and would only fill the log.
    if (before === standing()) refuse("EA.Refusal.NoChange");
    state.board.system.step = step;
    turn.log(text(`EA.Roles.Log.Turn.${moment}`, { name: actor.name }), { audience });
  },
});

const setTerrain = command({
  by: "host",
  input: { level: typedNumber("EA.Roles.Terrain.Name", 0, MAX_TERRAIN) },
  run({ board }, { level }, turn) {
    if (board.system.terrain === level) refuse("EA.Refusal.NoChange");
    board.system.terrain = level;
    turn.log(text("EA.Roles.Log.Terrain", { level }));
  },
});

export const moveCommands = { move, useAbility, luck, passTurn, setTerrain };
