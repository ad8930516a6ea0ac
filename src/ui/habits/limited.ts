/** What any Actor's sheet shows to someone who may know of them, and no more. */
import type { Application } from "../../foundry/bases";
import { sourceOf } from "../../foundry/documents";
import { world } from "../../foundry/system";
import { t } from "../../foundry/text";

export const LIMITED = "systems/elimination-arc/templates/habits/limited.hbs";

/** Null for a user who may read the whole sheet. */
export function limitedView({ document }: Application): object | null {
  if (document?.documentName !== "Actor" || document.testUserPermission(world().user, "OBSERVER")) return null;
  const { name, img, type } = sourceOf(document);
  return { name, img, kind: t(`TYPES.Actor.${type}`) };
}
