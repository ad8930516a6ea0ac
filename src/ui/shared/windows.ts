import { openApplication, registerSheetClass, SHEET_BASES, WindowBase, type Application } from "../../foundry/bases";
import { SYSTEM_ID } from "../../foundry/system";
import type { Command } from "../../rules/engine/command";
import type { World } from "../../rules/engine/world";
import type { AnyScreen, Screen } from "./screen";
import { shellFor } from "./shell";

export interface Frame {
  /** One window is open for each id; opening it again replaces it. */
  id: string;
  /** A language key or plain text. */
  title: string;
  icon?: string;
  width: number;
  height?: number;
  /** Centred if not given. */
  left?: number;
}

/** What a window leaves free on its right to keep the chat in view. */
export const SIDEBAR_ROOM = 370;

/** A window class that loads its screen when first opened, as a settings menu needs. */
export function windowClass(frame: Frame, load: () => Promise<unknown>, local?: object): typeof Application {
  const { id, title, icon, width, height = "auto", left } = frame;
  return class ScreenWindow extends shellFor(WindowBase, load as () => Promise<AnyScreen>, local) {
    static override DEFAULT_OPTIONS = {
      id: `ea-${id}`,
      window: { title, resizable: height !== "auto", ...(icon && { icon: `fa-solid ${icon}` }) },
      position: { width, height, ...(left !== undefined && { left }) },
    };
  };
}

/** Opens a screen in a window. It is never modal. */
export async function openWindow<Local extends object, S extends World, C extends Command>(
  screen: Screen<Local, S, C>,
  frame: Frame,
  local: NoInfer<Local>,
): Promise<Application> {
  await openApplication(`ea-${frame.id}`)?.close({ animate: false });
  return new (windowClass(frame, () => Promise.resolve(screen), local))().render({ force: true });
}

interface SheetKind {
  /** Foundry stores a user's choice of sheet by this class name. */
  name: string;
  /** A language key, for a type that has more than one sheet. */
  label?: string;
  types: string[];
  width: number;
  height: number;
  /** Resolves with a `Screen`. */
  load(): Promise<unknown>;
}

export function registerSheet(documentName: "Actor" | "Item", kind: SheetKind): void {
  const { name, types, width, height, label = "EA.Sheet.Label" } = kind;
  const sheet = class extends shellFor(SHEET_BASES[documentName], () => kind.load() as Promise<AnyScreen>) {
    static override DEFAULT_OPTIONS = { position: { width, height } };
  };
  Object.defineProperty(sheet, "name", { value: name });
  registerSheetClass(documentName, SYSTEM_ID, sheet, { types, makeDefault: true, label });
}
