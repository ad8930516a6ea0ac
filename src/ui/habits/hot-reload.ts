import { openApplication } from "../../foundry/bases";
import { redrawMessage, renamePartial } from "../../foundry/interface";
import { edition, sharedName } from "../shared/partials";

/** Our windows and cards redraw only when their data changes, so they have to be told of new templates and strings. */
export async function redrawEverything(path: string): Promise<void> {
  // Foundry calls its hook before it takes the file in.
  await new Promise((resolve) => setTimeout(resolve));
  if (path.includes("/templates/shared/")) renamePartial(path, sharedName(path));
  edition.number++;
  const windows = [...foundry.applications.instances.keys()].flatMap((id) => openApplication(id) ?? []);
  const cards = [...document.querySelectorAll<HTMLElement>(".ea-card")].map(({ dataset }) => dataset.card ?? "");
  await Promise.all([...windows.map((app) => app.render()), ...[...new Set(cards)].map(redrawMessage)]);
}
