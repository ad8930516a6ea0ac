import type { Words } from "../../rules/engine/text";
import type { Part, Screen, ScreenContext } from "../shared/screen";

/** Someone whom the table waits for. */
export interface Waiting {
  /** A contestant's id. */
  actor: string;
  /** What for, in a word or two, such as "ballot". */
  what: Words;
}

/**
 * One tab of the control room. Its parts stack in a column about 700 px wide, and are drawn only while it is open; one
 * of them should be an `ea-body`, which scrolls. All tabs share one local state, so name its fields for the tab.
 */
export interface RoomTab<Local extends object = object> extends Pick<
  Screen<Local>,
  "partials" | "local" | "actions" | "drop" | "onOpen"
> {
  id: string;
  /** A language key. */
  label: string;
  parts: Record<string, Part<ScreenContext<Local>>>;
  /** Decisions that wait there, each as a sentence. The inbox points to them. */
  due?(context: ScreenContext<Local>): string[];
  /** How many things there need the Host. This, `due` and `waitingFor` run on every change, so keep them cheap. */
  badge?(context: ScreenContext<Local>): number;
  waitingFor?(context: ScreenContext<Local>): Waiting[];
}

/** Checks a tab against its own local state, which the room need not know. */
export const roomTab = <Local extends object = object>(tab: RoomTab<Local>) => tab as unknown as RoomTab;
