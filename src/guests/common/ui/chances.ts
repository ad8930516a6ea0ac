import { percent } from "../../../foundry/text";

/** One row of the `ea-chances` partial, which takes a list of them as `chances`. */
export const chanceRow = (label: string, chance: number) => ({
  label,
  chance: percent(chance),
  share: Math.round(chance * 100),
});
