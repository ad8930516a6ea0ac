/** Parts of the rules journal that come from the code, so that they agree with the sheets and follow homebrew. */
import { percent } from "../../foundry/text";
import { checkOdds } from "../../rules";
import { find } from "../../rules/engine/schema";
import { arc } from "../../table/arc";
import { tableFor } from "../../table/game";
import { effectsGained } from "../conflict/views";

const span = (textContent: string, className = "") =>
  Object.assign(document.createElement("span"), { textContent, className });

export async function tierEffects(key: string, tier: number): Promise<HTMLElement | null> {
  const conflict = find((await tableFor(arc)).state.library.conflict, key);
  if (!conflict) return null;
  const list = span("", "ea-tier");
  list.append(...effectsGained(conflict, tier).map((line) => span(line)));
  return list;
}

/** As rolled, and converting every Partial. */
export function odds(dice: string, difficulty: number): HTMLElement | null {
  if (!/^\d$/.test(dice) || !difficulty) return null;
  const pool = Number(dice);
  return span(
    [0, pool].map((conversions) => percent(checkOdds({ pool, difficulty, conversions }).success)).join(" / "),
  );
}
