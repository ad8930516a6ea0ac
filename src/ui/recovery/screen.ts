import { isOn } from "../../documents/stored-game";
import { openApplication } from "../../foundry/bases";
import { actors, sourceOf } from "../../foundry/documents";
import { notify, world } from "../../foundry/system";
import { t } from "../../foundry/text";
import type { Command } from "../../rules/engine/command";
import type { World } from "../../rules/engine/world";
import { arc } from "../../table/arc";
import { games } from "../../table/game";
import { isUnsaved, keyring, markSaved } from "../../table/keyring";
import { keyId, readCode } from "../../table/vault";
import type { Screen } from "../shared/screen";
import { openWindow } from "../shared/windows";
import { RECOVERY_FRAME } from "./frame";

const codes = () => keyring.read().map((code) => code.replace(/(.{4})(?!$)/g, "$1-"));

/** The keys that any game's secrets are sealed with, and that this browser lacks. */
function missingKeys(): string[] {
  const held = keyring.read().map(keyId);
  return actors()
    .flatMap((actor) => Object.keys(sourceOf(actor).system.vault ?? {}))
    .filter((key) => !held.includes(key));
}

export const recoveryScreen: Screen<{ typed?: string }, World, Command> = {
  // Keys serve every game, and the main one may be switched off.
  game: [...games.values()].find(({ id }) => isOn(id)) ?? arc,
  parts: {
    recovery: {
      template: "systems/elimination-arc/templates/recovery/screen.hbs",
      view: () => ({ codes: codes(), unsaved: isUnsaved(), locked: missingKeys().length > 0 }),
    },
  },
  actions: {
    async save() {
      const { id, title } = world().world;
      const text = [t("EA.Recovery.FileHeading", { world: title }), ...codes(), ""].join("\n");
      foundry.utils.saveDataToFile(text, "text/plain", `${id}-recovery-code.txt`);
      await markSaved();
    },
    async copied({ app }) {
      await markSaved();
      await app.close();
    },
    async unlock({ local }) {
      const code = readCode(local.typed ?? "");
      if (!code) return notify("warn", t("EA.Recovery.Malformed"));
      if (!missingKeys().includes(keyId(code))) return notify("warn", t("EA.Recovery.Wrong"));
      // The older key goes first, so that the code which the Host has already saved opens everything from now on.
      await keyring.write([code, ...keyring.read()]);
      await markSaved();
      local.typed = "";
      return notify("info", t("EA.Recovery.Unlocked"));
    },
  },
};

export const openRecovery = () => openWindow(recoveryScreen, RECOVERY_FRAME, {});

/** The control room keeps asking until the code is saved. A world of guest games has none, so there the window opens. */
export async function askToSave(): Promise<void> {
  if (!isOn(arc.id)) await openRecovery();
  else if (!openApplication("ea-control-room")) notify("info", t("EA.Recovery.Ask"));
}
