/** What a character carries, and the looting of the dead. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { find, id, inOrder, remove, typedText } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { copyOf } from "../../../rules/engine/world";
import { optionalText } from "../../common/rules/input";
import { command, fighterOf, fightersSeenBy, living, logAbout } from "./fighters";
import { stored, type AnyItem, type Fighter, type ItemType, type State } from "./schema";

const itemType = v.picklist(Object.keys(stored.items) as ItemType[]);

/** Spells, claws and talents die with their owner. */
const isLoot = (item: AnyItem): boolean =>
  item.type === "deathmatchGear" || (item.type === "deathmatchAttack" && item.system.source === "weapon");

export const lootOn = ({ system, items }: Fighter): AnyItem[] =>
  system.dead ? Object.values(items).filter(isLoot) : [];

function carry(state: State, fighter: Fighter, item: Omit<AnyItem, "id">, turn: Turn): void {
  const copy = { ...copyOf(item), id: turn.newId() } as AnyItem;
  fighter.items[copy.id] = copy;
  logAbout(state, fighter, turn, text("EA.Deathmatch.Log.Gain", { name: fighter.name, item: item.name }));
}

/** A copy of an Item of the world or a compendium. */
export const acquire = command({
  by: "owner",
  input: { actor: id, of: itemType, key: id },
  run(state, { actor, of, key }, turn) {
    const item = find<AnyItem>(state.library[of], key) ?? refuse("EA.Deathmatch.Refusal.NotInLibrary");
    carry(state, living(state, actor, turn), item, turn);
  },
});

export const addItem = command({
  by: "owner",
  input: { actor: id, of: itemType, name: v.pipe(typedText(), v.nonEmpty()), img: optionalText() },
  run(state, { actor, of: type, name, img }, turn) {
    const system = v.parse(stored.items[type], { key: turn.newId() });
    carry(state, living(state, actor, turn), { type, name, img, system }, turn);
  },
});

export const discard = command({
  by: "owner",
  input: { actor: id, item: id },
  run(state, { actor, item }, turn) {
    // The dead cannot throw away what others are about to claim.
    const fighter = turn.user.isHost ? fighterOf(state, actor) : living(state, actor, turn);
    const { name, items } = fighter;
    const found = find(items, item) ?? refuse("EA.Deathmatch.Refusal.NoItem", { name });
    logAbout(state, fighter, turn, text("EA.Deathmatch.Log.Discard", { name, item: found.name }));
    remove(items, item);
  },
});

export const claim = command({
  by: "owner",
  input: { actor: id, corpse: id, item: id },
  run(state, input, turn) {
    const claimant = living(state, input.actor, turn);
    const corpse =
      fightersSeenBy(state, turn.user).find((each) => each.id === input.corpse) ?? refuse("EA.Refusal.NoActor");
    const item =
      lootOn(corpse).find((each) => each.id === input.item) ??
      refuse("EA.Deathmatch.Refusal.NoLoot", { name: corpse.name });
    turn.reliesOn(["actors", corpse.id, "system", "dead"]);
    carry(state, claimant, item, turn);
    const claimed = text("EA.Deathmatch.Log.Claim", { name: claimant.name, item: item.name, other: corpse.name });
    remove(corpse.items, input.item);
    inOrder(corpse.system.deaths).at(-1)?.lines.push(claimed);
    turn.log(claimed);
  },
});
