import type { Command } from "../../../rules/engine/command";
import type { Context } from "../../../ui/shared/context";
import type { ScreenContext } from "../../../ui/shared/screen";
import type { GuestState } from "../rules/schema";

export type GuestContext<Local = object> = Context<Local, GuestState, Command>;
export type GuestScreenContext<Local = object> = ScreenContext<Local, GuestState, Command>;
