import * as v from "valibot";
import { readSetting, registerSetting, writeSetting } from "../foundry/settings";
import { hooks, SYSTEM_ID, world } from "../foundry/system";
import type { Keyring } from "./vault";

/** Called when this browser's keys change, with true for a key that was made here just now. */
export const KEYS_HOOK = `${SYSTEM_ID}.keysChanged`;

const SETTING = "keys";
const SAVED = "keysSaved";

/** A client setting lives in this browser alone. It is shared by all worlds, so codes are filed by world. */
export function registerKeyring(): void {
  registerSetting(SETTING, { scope: "client", config: false, type: Object, default: {} });
  registerSetting(SAVED, { scope: "client", config: false, type: Array, default: [] });
}

const stored = () => v.parse(v.fallback(v.record(v.string(), v.array(v.string())), {}), readSetting(SETTING));

export const keyring: Keyring = {
  read: () => (world().user.isGM ? (stored()[world().world.id] ?? []) : []),
  async write(codes) {
    const isFirst = !keyring.read().length;
    await writeSetting(SETTING, { ...stored(), [world().world.id]: codes });
    hooks.callAll(KEYS_HOOK, isFirst);
  },
};

const savedWorlds = () => v.parse(v.fallback(v.array(v.string()), []), readSetting(SAVED));

/** Whether this browser has a key whose recovery code the Host has yet to put away. */
export const isUnsaved = (): boolean => keyring.read().length > 0 && !savedWorlds().includes(world().world.id);

export async function markSaved(): Promise<void> {
  if (!isUnsaved()) return;
  await writeSetting(SAVED, [...savedWorlds(), world().world.id]);
  hooks.callAll(KEYS_HOOK, false);
}
