/** Who is shown a guest's cards and the lines of its log. */
import type { Turn } from "../../../rules/engine/command";
import { refuse, type Words } from "../../../rules/engine/text";
import { copyOf, type Audience, type Holder, type World } from "../../../rules/engine/world";

/**
 * Who sees a roll whose faces are stored in the open. Call it before rolling: the roller's own browser would hold a
 * blind roll's faces, so that mode is refused rather than half kept.
 */
export function rollAudience({ audience, user }: Turn): Audience {
  if (audience.blind && !user.isHost) refuse("EA.Guests.NoBlind");
  return { ...copyOf(audience), blind: false };
}

/** For what the user who gave the command alone may see. */
export const onlyFor = ({ user }: Turn): Audience => ({ by: user.id, whisper: [user.id], blind: false });

/** For a change to a character. What the Host prepares on one that no player has a permission on is not news. */
export function audienceAbout({ users }: World, { ownership }: Holder, turn: Turn): Audience {
  const players = Object.values(users).flatMap(({ id, isHost }) => (isHost ? [] : id));
  return ["default", ...players].some((who) => (ownership[who] ?? 0) > 0) ? turn.everyone : onlyFor(turn);
}

/** Logs such a change. */
export const logChange = (state: World, actor: Holder, turn: Turn, label: Words): void =>
  turn.log(label, { audience: audienceAbout(state, actor, turn) });
