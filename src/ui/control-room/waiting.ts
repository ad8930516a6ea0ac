import { findContestant } from "../../rules/state";
import { say } from "../../table/words";
import type { ScreenContext } from "../shared/screen";
import { TABS } from "./tabs";

/** What the table waits for from each contestant, by id. Nobody waits for someone who is away. */
export function waitingFor(context: ScreenContext): Map<string, string[]> {
  const waiting = new Map<string, string[]>();
  for (const { actor, what } of TABS.flatMap((tab) => tab.waitingFor?.(context) ?? []))
    if (findContestant(context.state, actor)?.system.away === false)
      waiting.set(actor, [...new Set([...(waiting.get(actor) ?? []), say(what)])]);
  return waiting;
}
