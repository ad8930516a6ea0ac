import { itemSheet } from "../../../ui/forms/item-sheet";
import type { Guest } from "../guest";

/** The sheet of a guest's simple Items. Its labels are in the `Form` branch beside the guest's title. */
export const simpleItemSheet = (guest: Guest) =>
  itemSheet(guest, { form: () => ({ labels: [guest.title.replace(/\w+$/, "Form")] }) });
