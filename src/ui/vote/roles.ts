import { t } from "../../foundry/text";
import { owns } from "../../rules/engine/world";
import type { Contestant } from "../../rules/state";
import { exitOf } from "../../rules/vote/roles";
import { ROLES } from "../../rules/vote/schema";
import { eliminatedOf } from "../../rules/vote/votes";
import type { Context } from "../shared/context";

export const ROLES_PARTIAL = "systems/elimination-arc/templates/vote/roles.hbs";

/** The roles open to an eliminated contestant's player. Null for a rival, for someone still in the game, and for other players. */
export function rolesView({ state, user }: Context, actor: Contestant) {
  const exit = actor.type === "contestant" && owns(user, actor) && exitOf(state, actor);
  if (!exit) return null;
  return {
    legend: t("EA.Exit.Roles", { name: actor.name }),
    roles: ROLES.map((role) => ({
      name: t(`EA.Exit.Role.${role}`),
      hint: t(`EA.Exit.Hint.${role}`),
      on: exit.roles[role],
      command: JSON.stringify({ type: "setRole", actor: actor.id, role }),
    })),
  };
}

/** The same for each of a player's own contestants. */
export const ownRoles = (context: Context) =>
  (context.user.isHost ? [] : eliminatedOf(context.state)).flatMap((actor) => rolesView(context, actor) ?? []);
