import type { Turn } from "../engine/command";
import { refuse, text, type Words } from "../engine/text";
import type { Use } from "../contestants/schema";
import { isThisEpisode, isThisScene, now } from "../season/clock";
import type { Contestant, State } from "../state";

export interface Limit {
  per: Use["per"];
  times: number;
}

/** Whether a use still counts against its limit. `check` is the check in question, for limits per check. */
export function stillCounts(state: State, use: Use, check = ""): boolean {
  switch (use.per) {
    case "none":
      return false;
    case "check":
      // What is used outside any check has only the scene to go by.
      return use.check ? use.check === check : isThisScene(state, use);
    case "scene":
      return isThisScene(state, use);
    case "episode":
      return isThisEpisode(state, use);
    case "arc":
      return use.arc === state.board.system.clock.arc;
    case "season":
      return true;
  }
}

/** `what` names the limited thing by keys, not ids, so a limit stays used when its item is lost and regained. */
export function usesLeft(state: State, actor: Contestant, what: string, limit: Limit, check = ""): number {
  if (limit.per === "none") return Infinity;
  const used = Object.values(actor.system.uses).filter((use) => use.what === what && stillCounts(state, use, check));
  return Math.max(0, limit.times - used.length);
}

export function countUse(
  state: State,
  actor: Contestant,
  turn: Turn,
  { what, name, limit, check = "" }: { what: string; name: Words; limit: Limit; check?: string },
): void {
  if (limit.per === "none") return;
  if (!usesLeft(state, actor, what, limit, check))
    refuse("EA.Refusal.Limit", { name, span: text(`EA.Limit.This.${limit.per}`) });
  const use = { ...now(state, turn), what, per: limit.per, arc: state.board.system.clock.arc, check };
  actor.system.uses[use.id] = use;
}
