/** Reordering the Pre-Vote list. */
import { inBackground } from "../../foundry/system";
import { give } from "../shared/give";
import type { ScreenContext } from "../shared/screen";

/** A type of our own, so that a row dropped in the chat box pastes nothing. */
const DRAGGED = "application/x-ea-rival";

export async function moveRivals({ table, app }: ScreenContext, target: HTMLElement): Promise<void> {
  if (target.ariaDisabled === "true") return;
  const { actors = "", by = "" } = target.dataset;
  await give(table, { type: "moveOnPreVote", actors: actors.split(" "), by });
  await app.render();
  // An element loses the focus when its row is moved.
  target.focus();
}

export function dragRivals(context: () => ScreenContext): void {
  const { element } = context().app;
  const rowAt = ({ target }: Event) => (target as Element).closest<HTMLElement>("[data-rival]")?.dataset;
  element.addEventListener("dragstart", (event) => {
    const row = rowAt(event);
    if (row) event.dataTransfer?.setData(DRAGGED, [row.rival, row.place].join(" "));
  });
  element.addEventListener("drop", (event) => {
    const [rival, place] = event.dataTransfer?.getData(DRAGGED).split(" ") ?? [];
    const by = Number(rowAt(event)?.place) - Number(place);
    if (rival && by) inBackground(give(context().table, { type: "moveOnPreVote", actors: [rival], by }));
  });
}
