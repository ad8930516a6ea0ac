// Roll modes, under this generation's names for them.
import { modes } from "../core/config.js";
import { V14 } from "../core/environment.js";
import { MODE_SETTING } from "../core/settings.js";

/** Sets who sees a message. */
export function applyMode(data, mode) {
  if (!mode || mode === "roll") mode = game.settings.get("core", MODE_SETTING);
  if (!(mode in modes)) throw new Error(`"${mode}" is not a ${MODE_SETTING} of this version.`);
  const kind = mode.replace(/roll$/, "");
  if (kind === "self") data.whisper = [game.user.id];
  else if (kind === "public" || kind === "ic") data.whisper = [];
  else if (!data.whisper?.length) data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  data.blind = kind === "blind";
  return data;
}

export function modeOption(options) {
  const other = V14 ? "rollMode" : "messageMode";
  if (options[other] !== undefined)
    throw new Error(`The option "${other}" belongs to another version: use "${MODE_SETTING}".`);
  return options[MODE_SETTING];
}
