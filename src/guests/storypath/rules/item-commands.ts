/** Gaining and losing Items, and using them outside a roll. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { id, line, remove } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { audienceAbout, logChange } from "../../common/rules/audience";
import { assertHero, characterOf, command } from "./characters";
import { itemSchemas, type ItemType, type Owned } from "./item-schema";
import { effectsOf, itemOf, itemOfType, pathAdvantage, payFor, recordUse, workingItems } from "./items";
import { gainMomentum } from "./momentum";
import type { Character, State } from "./schema";

function tell(state: State, character: Character, item: Owned, key: string, lines: Words[], turn: Turn): void {
  const title = text(key, { name: character.name, item: item.name });
  const audience = audienceAbout(state, turn, character);
  announce(character, turn, { title, img: item.img, lines, audience });
  turn.log(title, { audience });
}

const onItem = { actor: id, item: id };

/** For a feat that needs no dice. */
const useItem = command({
  by: "owner",
  input: onItem,
  run(state, input, turn) {
    const character = characterOf(state, input.actor);
    const item = itemOf(character, input.item);
    if (!workingItems(character).includes(item)) refuse("EA.Storypath.Refusal.Idle", { item: item.name });
    const lines = [...effectsOf([item], "stunt").map((stunt) => stunt.text), ...payFor(state, character, item, turn)];
    tell(state, character, item, "EA.Storypath.Log.Used", lines, turn);
  },
});

/** Once a session a Path brings an advantage, or a disadvantage that pays Momentum. */
const invokePath = command({
  by: "owner",
  input: { ...onItem, as: v.picklist(["advantage", "disadvantage"]) },
  run(state, input, turn) {
    const character = characterOf(state, input.actor);
    const path = itemOfType(character, input.item, "storypathPath");
    if (input.as === "disadvantage") assertHero(character);
    recordUse(state, character, turn, { of: `${path.id}-story`, name: path.name, limit: 1 });
    const result = input.as === "advantage" ? pathAdvantage(character, path, turn) : gainMomentum(state, 1, turn);
    tell(state, character, path, `EA.Storypath.Log.Path.${input.as}`, [result], turn);
  },
});

const sufferSetback = command({
  by: "owner",
  input: onItem,
  run(state, input, turn) {
    const character = characterOf(state, input.actor);
    const challenge = itemOfType(character, input.item, "storypathChallenge");
    assertHero(character);
    tell(state, character, challenge, "EA.Storypath.Log.Setback", [gainMomentum(state, 1, turn)], turn);
  },
});

const addItem = command({
  by: "owner",
  input: {
    actor: id,
    itemType: v.picklist(Object.keys(itemSchemas) as ItemType[]),
    name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
    img: line(),
    system: v.optional(v.unknown(), {}),
  },
  run(state, { actor, itemType: type, name, img, system }, turn) {
    const character = characterOf(state, actor);
    const read = v.safeParse(itemSchemas[type], system);
    if (!read.success) refuse("EA.Refusal.Damaged", { name });
    const item = { id: turn.newId(), type, name, img, system: read.output } as Owned;
    item.system.key ||= item.id;
    character.items[item.id] = item;
    logChange(state, character, turn, text("EA.Storypath.Log.Added", { name: character.name, what: name }));
  },
});

const dropItem = command({
  by: "owner",
  input: onItem,
  run(state, input, turn) {
    const character = characterOf(state, input.actor);
    logChange(
      state,
      character,
      turn,
      text("EA.Storypath.Log.Removed", { name: character.name, what: itemOf(character, input.item).name }),
    );
    remove(character.items, input.item);
  },
});

const carryItem = command({
  by: "owner",
  input: { ...onItem, carried: v.boolean() },
  run(state, { carried, ...input }, turn) {
    const character = characterOf(state, input.actor);
    const { name, system } = itemOf(character, input.item);
    if (!("carried" in system) || system.carried === carried) refuse("EA.Refusal.NoChange");
    system.carried = carried;
    logChange(
      state,
      character,
      turn,
      text(carried ? "EA.Storypath.Log.Took" : "EA.Storypath.Log.Stowed", { name: character.name, item: name }),
    );
  },
});

export const itemCommands = { useItem, invokePath, sufferSetback, addItem, dropItem, carryItem };
