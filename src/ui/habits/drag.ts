import { holderId } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";

/** Starts the drag of a sheet's `data-drag` element: a feature inside its `data-item`, or the pool that it names. */
export function startDrag({ target, dataTransfer }: DragEvent, actor: Actor.Implementation): void {
  // Selected text is dragged as a text node.
  const handle = (target as Partial<Element>).closest?.<HTMLElement>("[data-drag]");
  if (!handle) return;
  const item = actor.items.get(handle.closest<HTMLElement>("[data-item]")?.dataset.item ?? "");
  const shortcut = { actor: holderId(actor), item: item?.id, attribute: handle.dataset.drag };
  const data = item ? { type: "Item", uuid: item.uuid } : { type: "Pool" };
  dataTransfer?.setData("text/plain", JSON.stringify({ ...data, [SYSTEM_ID]: shortcut }));
}
