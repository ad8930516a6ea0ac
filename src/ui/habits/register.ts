/** What Foundry's users expect of any system. Only the hooks load at start-up. */
import { isOn } from "../../documents/stored-game";
import { amend, sourceOf } from "../../foundry/documents";
import { addEnricher, setInitiative } from "../../foundry/interface";
import { hooks, inBackground, SYSTEM_ID, world, type Data } from "../../foundry/system";
import { trackAttributes } from "../../foundry/tokens";
import { arc } from "../../table/arc";
import { onPress } from "../shared/press";
import type { Dice3D } from "./dice-set";

const ON_TOKENS = ["contestant", "rival"];

function registerLinks(): void {
  addEnricher({
    id: `${SYSTEM_ID}-check`,
    pattern: /\[\[\/check(\s[^\]]{0,200})?]](?:\{([^}]{1,80})})?/gi,
    enricher: async ([written, terms = "", label]) => (await import("./links")).linkFor(written, terms, label),
    onRender: (wrapper) =>
      onPress(wrapper, ({ dataset }, { shiftKey }) =>
        inBackground(import("./rollers").then(({ followLink }) => followLink(dataset, shiftKey))),
      ),
  });
}

/** A world that plays without tokens never downloads their code. */
function registerTokens(): void {
  trackAttributes(ON_TOKENS, { bar: ["destiny"], value: ["sentiment"] });
  hooks.on("preCreateActor", (actor: Actor.Implementation, data: Data) => {
    const isSet = foundry.utils.getProperty(data, "prototypeToken.displayBars") !== undefined;
    if (!isSet && ON_TOKENS.includes(sourceOf(actor).type))
      amend(actor, { prototypeToken: { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER } });
  });
  let isStarted = false;
  const isOurs = ({ actor }: TokenDocument.Implementation) => !!actor && ON_TOKENS.includes(actor.type);
  const start = () => {
    if (isStarted || !world().scenes.some(({ tokens }) => tokens.some(isOurs))) return;
    isStarted = true;
    inBackground(import("./tokens").then(({ keepTokensInStep }) => keepTokensInStep(ON_TOKENS)));
  };
  hooks.once("ready", () => {
    for (const hook of ["createToken", "updateToken", "createScene", "createActor"]) hooks.on(hook, start);
    start();
  });
}

export function registerHabits(): void {
  // The game has no turn order, so the tracker draws lots. Guests that have one bring their own.
  setInitiative("1d100");
  hooks.on("hotReload", (file: { packageId: string; path: string; extension: string }) => {
    if (file.packageId === SYSTEM_ID && file.extension !== "css")
      inBackground(import("./hot-reload").then(({ redrawEverything }) => redrawEverything(file.path)));
  });
  // The module can be set to show blank dice for a private roll, which would tell the others that there was one.
  // Its older versions have only the second hook.
  for (const hook of ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"])
    hooks.on(hook, (id: string, plan: { willTrigger3DRoll: boolean }) => {
      if (world().messages.get(id)?.visible === false) plan.willTrigger3DRoll = false;
    });
  if (!isOn(arc.id)) return;
  registerLinks();
  registerTokens();
  hooks.once("diceSoNiceReady", (dice3d: Dice3D) => {
    // Whatever goes wrong in an optional module costs the look of the dice, and nothing else.
    import("./dice-set")
      .then(({ addDiceSet }) => addDiceSet(dice3d))
      .catch((error: unknown) => console.warn(`${SYSTEM_ID} | Dice So Nice:`, error));
  });
  hooks.on("hotbarDrop", (_: unknown, data: Data, slot: number) => {
    if (!data[SYSTEM_ID]) return true;
    inBackground(import("./hotbar").then(({ dropOnHotbar }) => dropOnHotbar(data[SYSTEM_ID], slot)));
    return false;
  });
}
