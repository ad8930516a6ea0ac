/** What challenges are waiting for from one contestant, on their sheet, since the card soon scrolls out of sight. */
import { awaitedInChallenges, seatOf } from "../../rules/challenges/standing";
import { owns } from "../../rules/engine/world";
import { say } from "../../table/words";
import { shownOn, type SheetContext } from "../contestant/context";
import { seatView } from "./seat";

export function challengesOnSheet(context: SheetContext) {
  const { state, user } = context;
  const actor = shownOn(context);
  const awaited = owns(user, actor)
    ? awaitedInChallenges(state, user).filter((each) => each.actor.id === actor.id)
    : [];
  return {
    seats: awaited.flatMap(({ challenge }) => {
      const entrant = challenge.entrants[actor.id];
      if (!entrant) return [];
      const acting = { ...context, local: { challengeTools: challenge.id } };
      const seat = seatView(acting, challenge, seatOf(state, user, challenge, entrant), true);
      return { ...seat, name: say(challenge.name), tools: [] };
    }),
  };
}
