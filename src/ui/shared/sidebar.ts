import { isOn } from "../../documents/stored-game";
import { hooks, inBackground } from "../../foundry/system";
import { t } from "../../foundry/text";

interface Launcher {
  /** The id of the game that it belongs to, if not the main one. */
  game?: string;
  /** A language key. */
  label: string;
  icon: string;
  isShown?(): boolean;
  open(): Promise<unknown>;
}

const launchers: Launcher[] = [];

/** Adds a button to the top of the Actors sidebar. */
export function addLauncher(launcher: Launcher): void {
  launchers.push(launcher);
}

function launcherButton(launcher: Launcher): HTMLElement {
  const icon = Object.assign(document.createElement("i"), { className: `fa-solid ${launcher.icon}`, inert: true });
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: launcher.game ? "guest" : "",
  });
  button.append(icon, " ", t(launcher.label));
  button.addEventListener("click", () => inBackground(launcher.open()));
  return button;
}

export function registerLaunchers(): void {
  hooks.on("renderActorDirectory", (_: unknown, html: HTMLElement) => {
    html.querySelector(".ea-launchers")?.remove();
    const row = Object.assign(document.createElement("div"), { className: "ea ea-launchers" });
    const shown = launchers.filter((launcher) => isOn(launcher.game ?? "arc") && (launcher.isShown?.() ?? true));
    shown.sort((a, b) => Number(!!a.game) - Number(!!b.game));
    row.append(...shown.map(launcherButton));
    // These buttons are the way into most screens, so they must not hang on one of Foundry's class names.
    (html.querySelector(".directory-header") ?? html).prepend(row);
  });
}
