import { world } from "../foundry/system";
import { rollMode } from "../foundry/version";
import type { Audience } from "../rules/engine/world";

/** Who sees this user's next roll. A mode that we do not know counts as private, never as public. */
export function currentAudience(mode = rollMode()): Audience {
  const { user, users } = world();
  const hosts = users.contents.filter(({ isGM }) => isGM).map(({ id }) => id);
  const isPublic = mode === "public" || mode === "ic";
  return { by: user.id, whisper: isPublic ? [] : mode === "self" ? [user.id] : hosts, blind: mode === "blind" };
}
