/** Handing contestants to players. Like Foundry's own ownership dialog, it is a plain edit and no command. */
import { actorFor, update } from "../../foundry/documents";
import { characterOf, createPlayer, setCharacter } from "../../foundry/guides";
import { notify } from "../../foundry/system";
import { t } from "../../foundry/text";
import { archetypesOf } from "../../rules/archetypes/held";
import { OWNER, type User } from "../../rules/engine/world";
import { castOf } from "../../rules/season/cast";
import type { Contestant, State } from "../../rules/state";

const playersOf = (state: State) => Object.values(state.users).filter(({ isHost }) => !isHost);
const partsOf = (state: State) => castOf(state).filter(({ type }) => type === "contestant");
const plays = ({ id }: User, { ownership }: Contestant) => ownership[id] === OWNER;

export const castingView = (state: State) =>
  partsOf(state).map((actor) => ({
    id: actor.id,
    name: actor.name,
    img: actor.img,
    archetype: archetypesOf(actor)[0]?.name,
    pitch: archetypesOf(actor)[0]?.system.pitch,
    players: playersOf(state).map((user) => ({
      id: user.id,
      name: user.name,
      pressed: plays(user, actor),
      spoken: t("EA.Welcome.Plays", { player: user.name, name: actor.name }),
    })),
  }));

/** Gives a contestant to this player in place of any other, or takes it back if it is theirs. */
export async function handOver(state: State, actorId: string, userId: string): Promise<void> {
  const [actor, document] = [partsOf(state).find(({ id }) => id === actorId), actorFor(actorId)];
  if (!actor || !document) return;
  const before = playersOf(state).filter((user) => plays(user, actor));
  const gives = !before.some(({ id }) => id === userId);
  const losers = before.filter(({ id }) => gives || id === userId);
  const ownership = Object.fromEntries(losers.map(({ id }) => [id, actor.ownership.default ?? 0]));
  if (!(await update(document, { ownership: { ...ownership, ...(gives && { [userId]: OWNER }) } }))) return;
  for (const user of losers.filter(({ id }) => characterOf(id) === actorId))
    await setCharacter(user.id, partsOf(state).find((other) => other !== actor && plays(user, other))?.id ?? null);
  if (gives) await setCharacter(userId, actorId);
}

/** A new world has no players. Returns whether one was added. */
export async function addPlayer(state: State, typed: string): Promise<boolean> {
  const name = typed.trim();
  const isTaken = Object.values(state.users).some((user) => user.name.toLowerCase() === name.toLowerCase());
  if (name && !isTaken) return !!(await createPlayer(name));
  notify("warn", name ? t("EA.Welcome.NameTaken", { name }) : t("EA.Welcome.NoName"));
  return false;
}
