import { settleBurden } from "./burdens";
import { useAbility } from "./commands";
import { keepStoredDie, useStoredDie } from "./tray-commands";

export { burdensToSettle } from "./burdens";
export { featureQuestions } from "./questions";

export const featureCommands = { useAbility, useStoredDie, keepStoredDie, settleBurden };
