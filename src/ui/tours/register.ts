import { actors, sourceOf } from "../../foundry/documents";
import { registerTour, TourBase } from "../../foundry/guides";
import { hooks, inBackground, SYSTEM_ID, world } from "../../foundry/system";

export const TOURS = ["controlRoom", "sheet", "check"];

/** A step of a file in tours/. */
export interface Step {
  opens: "sheet" | "roll" | "chat" | "room";
  tab?: string;
}

/** Whose sheet and dice a tour shows: the user's own character if they have one. */
export const tourContestant = () =>
  [world().user.character, ...actors()].find((actor) => actor?.isOwner && sourceOf(actor).type === "contestant");

class ShowTour extends TourBase<Step> {
  #opened: HTMLElement | undefined;

  override get canStart(): boolean {
    return this.config.restricted ? world().user.isGM : !!tourContestant();
  }

  protected override async _preStep() {
    await super._preStep();
    if (this.currentStep) this.#opened = await (await import("./stage")).openFor(this.currentStep);
  }

  /** The newest match in what the step opened, or the whole of it when there is none, such as a chat with no check yet. */
  protected override _getTargetElement(selector: string) {
    return [...(this.#opened?.querySelectorAll(selector) ?? [])].at(-1) ?? this.#opened ?? null;
  }
}

async function loadTours(): Promise<void> {
  const loaded = await Promise.all(TOURS.map((id) => ShowTour.fromJSON(`systems/${SYSTEM_ID}/tours/${id}.json`)));
  TOURS.forEach((id, at) => registerTour(id, loaded[at]));
}

let loading: Promise<void> | undefined;

export const toursLoaded = () => (loading ??= loadTours());

export function registerTours(): void {
  hooks.once("setup", () => inBackground(toursLoaded()));
}
