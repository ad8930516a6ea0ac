/** Keeps one chat message for each row that has a card. */
import { CARD_TYPE, type CardData } from "../documents/message";
import { actorFor, messageWriter, speakerFor } from "../foundry/documents";
import { world, type Data } from "../foundry/system";
import { replacement } from "../foundry/version";
import { valueAt } from "../rules/engine/changes";
import type { Accepted } from "../rules/engine/decide";
import { holderAt, type Audience, type World } from "../rules/engine/world";
import type { Published } from "./executor";
import type { Game } from "./game";
import { forced, landing } from "./write";

export interface CardRow extends Data {
  id: string;
  period: number;
  audience: Audience;
}

type Rolled = Accepted["rolled"];

const rollsFor = (game: Game, rolled: Rolled) =>
  rolled.map(({ faces, sides }) => JSON.stringify(game.roll.showing(faces, sides)));

/** A new card's message. `holder` is empty for a row that is stored nowhere else. */
export function cardMessage(game: Game, collection: string, holder: string, row: CardRow, rolled: Rolled): Data {
  const actor = holder === game.board.id ? undefined : actorFor(holder);
  const { by, whisper, blind } = row.audience;
  return {
    _id: row.id,
    type: CARD_TYPE,
    author: by || world().user.id,
    whisper: [...whisper],
    blind,
    ...(actor && { speaker: speakerFor(actor) }),
    // An element, so that Foundry does not draw the rolls itself.
    content: "<div></div>",
    system: { game: game.id, collection, holder, snapshot: structuredClone(row) } satisfies CardData,
    ...(rolled.length > 0 && { rolls: rollsFor(game, rolled), sound: CONFIG.sounds.dice }),
  };
}

function touchedCards(game: Game, before: World, { changes, next }: Published) {
  const collections = [...game.cards, "notes", "questions"];
  const cards = new Map<string, { collection: string; holder: string; row?: CardRow; isNew: boolean }>();
  for (const collection of collections)
    for (const { path } of changes) {
      const at = path[0] === "actors" ? 2 : 1;
      const id = path[at + 2];
      if (path[0] === "secrets" || path[at] !== "system" || path[at + 1] !== collection || !id) continue;
      const rowPath = path.slice(0, at + 3);
      const row = valueAt(next, rowPath) as CardRow | undefined;
      // A question that is shown on another card has none of its own.
      if (!row?.on)
        cards.set(id, { collection, holder: holderAt(before, path), row, isNew: !valueAt(before, rowPath) });
    }
  return cards;
}

/** The dice are paid for by now, so one failed write must not leave them without a card. */
const insisting = (write: () => Promise<void>) => write().catch(write).catch(write);

export async function publishCards(game: Game, before: World, accepted: Published): Promise<void> {
  const { messages, user } = world();
  const cards = touchedCards(game, before, accepted);
  const [first] = cards.keys();
  const created: Data[] = [];
  const updates: Data[] = [];
  for (const [id, { collection, holder, row, isNew }] of cards) {
    const rolled = accepted.rolled.filter(({ card = first }) => card === id);
    const message = messages.get(id);
    if (message?.canUserModify(user, "update")) {
      const [key, snapshot] = row
        ? replacement(["system", "snapshot"], structuredClone(row))
        : ["system.snapshot", null];
      // Dice So Nice animates just the rolls that are appended.
      const rolls = [...message.rolls.map((roll) => JSON.stringify(roll)), ...rollsFor(game, rolled)];
      updates.push({
        _id: id,
        [key]: snapshot,
        ...(row && { blind: row.audience.blind }),
        ...(rolled.length > 0 && { rolls }),
      });
    } else if (!message && row && (user.isGM || row.audience.by === user.id)) {
      // A card that was cleared from the chat comes back when someone acts on it, but not for housekeeping.
      if (isNew || accepted.record.origin === "user") created.push(cardMessage(game, collection, holder, row, rolled));
    }
  }
  await insisting(() => landing(updates, () => messageWriter().updateDocuments(updates, forced())));
  await insisting(() => {
    const missing = created.filter(({ _id }) => !messages.has(String(_id)));
    return landing(missing, () => messageWriter().createDocuments(missing, { keepId: true }));
  });
}
