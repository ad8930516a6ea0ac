/** Pieces that the sheet, the panel and the card share. */
import { t } from "../../../foundry/text";
import { canSee } from "../../../rules/engine/world";
import type { Context } from "../../../ui/shared/context";
import { offer } from "../../../ui/shared/buttons";
import { isKnownTo } from "../../common/rules/audience";
import { byName } from "../../common/rules/lists";
import { challengesTo } from "../rules/checks";
import type { StressCommand } from "../rules/game";
import type { Check, Profile, State } from "../rules/schema";

export type StressContext<Local = object> = Context<Local, State, StressCommand>;

export const profilesSeenBy = ({ state, user }: StressContext): Profile[] =>
  Object.values(state.actors)
    .filter((profile) => isKnownTo(state, user, profile))
    .sort(byName);

/** Data for the challenge partial: what this user can do about a check that waits for its other side. */
export function challengeView({ table }: StressContext, { id: check, own, other }: Check) {
  const answering = { actor: other.actor, challenger: own.actor, check };
  return {
    text: t("EA.Stress.Waiting", { name: own.name, other: other.name }),
    meet: offer(table, { type: "meetCheck", ...answering }, "") && JSON.stringify(answering),
    callOff: offer(table, { type: "callOff", challenger: own.actor, check }, t("EA.Stress.CallOff"), { tone: "quiet" }),
  };
}

export const challengesView = (context: StressContext, { id }: Profile) =>
  challengesTo(context.state, id)
    .filter(({ audience }) => canSee(context.user, audience))
    .map((check) => challengeView(context, check));

export const CHALLENGE = "systems/elimination-arc/templates/guests/stress-profile/challenge.hbs";

export const checkActions = {
  check: async (_: unknown, { dataset }: HTMLElement, { shiftKey }: MouseEvent) =>
    (await import("./dialog")).startCheck(JSON.parse(dataset.preset ?? "") as { actor: string }, shiftKey),
};
