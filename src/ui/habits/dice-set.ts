import { SYSTEM_ID, type Data } from "../../foundry/system";
import { t } from "../../foundry/text";

/** The Dice So Nice module. */
export interface Dice3D {
  addSystem(system: Data, mode: string): unknown;
  addColorset(colorset: Data, mode: string): unknown;
  addDicePreset(preset: Data): unknown;
}

/** `tools/dice-faces.js` draws them. */
const FACES = [
  "systems/elimination-arc/assets/dice/1.png",
  "systems/elimination-arc/assets/dice/2.png",
  "systems/elimination-arc/assets/dice/3.png",
  "systems/elimination-arc/assets/dice/4.png",
  "systems/elimination-arc/assets/dice/5.png",
  "systems/elimination-arc/assets/dice/6.png",
];

/** It is nobody's default, so other d6 keep their look. `CheckRoll` asks for it by id. */
export async function addDiceSet(dice3d: Dice3D): Promise<void> {
  const name = t("EA.DiceSet");
  const colours = { foreground: "#1e1433", background: "#faf7ff", outline: "none", edge: "#c9157a" };
  const colorset = { name: SYSTEM_ID, description: name, category: name, texture: "none", material: "plastic" };
  await dice3d.addSystem({ id: SYSTEM_ID, name }, "default");
  await dice3d.addColorset({ ...colorset, ...colours }, "default");
  await dice3d.addDicePreset({ type: "d6", labels: FACES, system: SYSTEM_ID, colorset: SYSTEM_ID });
}
