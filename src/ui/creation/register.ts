import { CREATED_HOOK } from "../../documents/actor";
import { openSheet } from "../../foundry/bases";
import { actors, sourceOf } from "../../foundry/documents";
import { hooks, inBackground, world } from "../../foundry/system";
import { addLauncher } from "../shared/sidebar";

const open = async (actor?: Actor.Implementation) => (await import("./screen")).openCreation(actor);

const isContestant = (actor: Actor.Implementation) => sourceOf(actor).type === "contestant";

export function registerCreation(): void {
  addLauncher({
    label: "EA.Creation.Launcher",
    icon: "fa-user-plus",
    isShown: () => !world().user.isGM && !actors().some((actor) => isContestant(actor) && actor.isOwner),
    open: () => open(),
  });
  hooks.on(CREATED_HOOK, (actor: Actor.Implementation) => {
    // After the sheet that Foundry opens, so that it does not come up behind it.
    if (isContestant(actor) && !actor.pack) inBackground(openSheet(actor)?.then(() => open(actor)));
  });
}
