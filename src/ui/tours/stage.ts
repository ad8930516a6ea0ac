import { openApplication, openSheet, type Application } from "../../foundry/bases";
import { holderId } from "../../foundry/documents";
import { showChat } from "../../foundry/guides";
import { showTab } from "../shared/tabs";
import { tourContestant, type Step } from "./register";

async function windowFor({ opens }: Step): Promise<unknown> {
  if (opens === "room") return (await import("../control-room/screen")).openControlRoom();
  const actor = tourContestant();
  if (!actor) return undefined;
  if (opens === "sheet") return openSheet(actor);
  return (
    openApplication(`ea-roll-${holderId(actor)}`) ??
    (await import("../check/roll-dialog")).startCheck({ actor: holderId(actor), attribute: "physical" })
  );
}

/** Opens what a step points at. */
export async function openFor(step: Step): Promise<HTMLElement | undefined> {
  if (step.opens === "chat") return showChat();
  const app = (await windowFor(step)) as Application | undefined;
  if (app && step.tab) await showTab(app, step.tab);
  return app?.element;
}
