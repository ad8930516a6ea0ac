// What a test does to one page. These use only Foundry's own API.

/** Queues the faces of the next dice that this page rolls. Chance returns when they run out. */
export async function rig(page, faces, sides = 6) {
  if (!faces.every((face) => face >= 1 && face <= sides)) throw new Error(`A d${sides} cannot show all of ${faces}.`);
  const uniforms = faces.map((face) => 1 - (face - 0.5) / sides);
  await page.evaluate((uniforms) => {
    if (!globalThis.riggedDice) {
      const chance = CONFIG.Dice.randomUniform;
      globalThis.riggedDice = [];
      CONFIG.Dice.randomUniform = () => globalThis.riggedDice.shift() ?? chance();
    }
    globalThis.riggedDice.push(...uniforms);
  }, uniforms);
}

export async function setTheme(page, applications, chrome = applications) {
  const colorScheme = { applications, interface: chrome };
  await page.evaluate(async (colorScheme) => {
    await game.settings.set("core", "uiConfig", { ...game.settings.get("core", "uiConfig"), colorScheme });
  }, colorScheme);
}

/** `mode` is "public", "gm", "blind" or "self". */
export async function setRollMode(page, mode) {
  await page.evaluate(async (mode) => {
    if (game.release.generation >= 14) await game.settings.set("core", "messageMode", mode);
    else await game.settings.set("core", "rollMode", `${mode}roll`);
  }, mode);
}

/** Makes this page's user enter dice by hand. By default that takes a trusted player or a GM. */
export async function setManualDice(page) {
  await page.evaluate(async () => {
    await game.settings.set("core", "diceConfiguration", { default: "manual" });
  });
}

/** Drops drag data, such as `{type: "Item", uuid}`, on an element. */
export async function drop(locator, data) {
  await locator.evaluate((element, data) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(data));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, data);
}
