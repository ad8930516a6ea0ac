/** Plain Foundry edits on a sheet: names, descriptions and other things that are not play. */
import { openSheet, type Application } from "../../foundry/bases";
import { actorFor, sourceOf, update } from "../../foundry/documents";
import { inBackground, notify } from "../../foundry/system";
import { t } from "../../foundry/text";
import type { Action } from "./context";
import { restore, valueOf } from "./wire";

type Edited = NonNullable<Application["document"]>;

function problemWith(input: HTMLInputElement): string | undefined {
  const field = input.labels?.[0]?.textContent.trim() || (input.ariaLabel ?? input.name);
  if (input.type === "number" && (input.value === "" || !input.checkValidity()))
    return t("EA.Refusal.Number", { field, min: input.min, max: input.max });
  return input.required && !input.value.trim() ? t("EA.Refusal.Blank", { field }) : undefined;
}

/** Whether an input holds something usable. If not, the user is told why and the old value is put back. */
export function accept(input: HTMLInputElement): boolean {
  const problem = problemWith(input);
  if (problem) {
    notify("warn", problem);
    restore(input);
  }
  return !problem;
}

/** Saves each input with a `name` by itself when it changes. */
export function saveNamedInputs(root: HTMLElement, document: Edited): void {
  root.addEventListener("change", (event) => {
    const input = event.target as HTMLInputElement;
    const name = input.getAttribute("name");
    if (!name || input.dataset.local || !accept(input)) return;
    inBackground(update(document, { [name]: input.type === "number" ? input.valueAsNumber : valueOf(input) }));
  });
}

/** The Item that an element with `data-item` stands for, or on an Item's own sheet that Item. */
function itemAt(document: Edited | undefined, target: HTMLElement): Item.Implementation | undefined {
  if (document?.documentName !== "Actor") return document;
  return document.items.get(target.closest<HTMLElement>("[data-item]")?.dataset.item ?? "");
}

/** Actions that every window has. */
export const documentActions: Record<string, Action<{ app: Application }>> = {
  pickImage({ app: { document } }) {
    if (!document) return undefined;
    const callback = (img: string) => inBackground(update(document, { img }));
    const current = sourceOf(document).img ?? "";
    return new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
  },
  openItem: ({ app }, target) => openSheet(itemAt(app.document, target)),
  async postItem({ app }, target) {
    const item = itemAt(app.document, target);
    return item && (await import("../chat/post-item")).postItem(item);
  },
  openActor: (_, target) => openSheet(actorFor(target.dataset.actor ?? "")),
  closeWindow: ({ app }) => app.close(),
};
