import { actors, sourceOf, tokenActors, update } from "../foundry/documents";
import { readSetting, writeSetting } from "../foundry/settings";
import { world } from "../foundry/system";
import { replacement } from "../foundry/version";
import { FORMAT_SETTING, isCurrent } from "./format";
import { FORMAT } from "./migrations";

/**
 * Saves what loading has migrated in memory, then stamps the world. Interrupted, it starts again on the next load.
 * Cards and compendiums are left as they are, and are migrated whenever they are read.
 */
export async function upgradeWorld(): Promise<void> {
  const stored = Number(readSetting(FORMAT_SETTING));
  if (stored >= FORMAT) return;
  const owners = stored ? [...actors(), ...tokenActors()] : [];
  const items = stored ? [...world().items, ...owners.flatMap((actor) => actor.items.contents)] : [];
  for (const document of [...owners, ...items].filter(isCurrent)) {
    const [key, system] = replacement(["system"], structuredClone(sourceOf(document).system));
    await update(document, { [key]: system }, { diff: false });
  }
  await writeSetting(FORMAT_SETTING, FORMAT);
}
