/** Keeps this version from writing to data that it does not understand. */
import { sourceOf } from "../foundry/documents";
import { readSetting, registerSetting } from "../foundry/settings";
import { hooks, notify } from "../foundry/system";
import { t } from "../foundry/text";
import { FORMAT } from "./migrations";

export const FORMAT_SETTING = "format";

export const isNewerWorld = (): boolean => Number(readSetting(FORMAT_SETTING)) > FORMAT;

type Stored = Actor.Implementation | Item.Implementation;

/** False for a document from a later version, and for one whose migration failed. */
export const isCurrent = (document: Stored): boolean => (sourceOf(document).system.formatVersion ?? FORMAT) === FORMAT;

function mayWrite(document: Stored, isDeletion: boolean): boolean {
  if (!isNewerWorld() && (isDeletion || isCurrent(document))) return true;
  notify("warn", isNewerWorld() ? t("EA.Format.Newer") : t("EA.Format.Other", { name: document.name }));
  return false;
}

export function registerFormat(): void {
  registerSetting(FORMAT_SETTING, { scope: "world", config: false, type: Number, default: 0 });
  for (const name of ["Actor", "Item"])
    for (const action of ["Create", "Update", "Delete"])
      hooks.on(`pre${action}${name}`, (document: Stored) => mayWrite(document, action === "Delete"));
  hooks.once("ready", () => {
    if (isNewerWorld()) notify("warn", t("EA.Format.Newer"), { permanent: true });
  });
}
