import { t } from "../../foundry/text";
import { vetoesFor } from "../../rules/check/corrections";
import { circumstancesOffered } from "../../rules/check/modifiers";
import { MAX_DIFFICULTY } from "../../rules/check/read";
import type { Check } from "../../rules/check/schema";
import { barredPicks } from "../../rules/check/purposes";
import { nameOf } from "../../rules/conflicts/name";
import { stepOptions } from "../../rules/conflicts/steps";
import { usesLeft } from "../../rules/effects/limits";
import type { Contestant } from "../../rules/state";
import { say } from "../../table/words";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";

/** The Host's corrections to a check. `steps` names its conversions. */
export function hostToolsView({ table, state }: Context, actor: Contestant, check: Check, steps: string[]) {
  const ids = { actor: actor.id, check: check.id };
  const json = (command: object) => JSON.stringify({ ...command, ...ids });
  const options = stepOptions(state, actor, check.attribute)
    .filter(({ pick }) => !barredPicks(actor, check).includes(pick))
    .map(({ pick, conflict, tier }) => ({
      pick,
      name: nameOf(conflict, tier + 1),
    }));
  const counted = (check.vetoed ? [] : vetoesFor(state, actor, check)).map(({ item, name, what, limit }) => {
    const price = t("EA.Limit.Left", { count: usesLeft(state, actor, what, limit) });
    return button(table, { type: "veto", ...ids, item }, t("EA.Check.VetoFor", { conflict: say(name) }), { price });
  });
  return {
    difficulty: { value: check.difficulty, max: MAX_DIFFICULTY, command: json({ type: "setDifficulty" }) },
    circumstances: circumstancesOffered(check).map((circumstance) => ({
      circumstance,
      ticked: check.circumstances.includes(circumstance),
      command: json({ type: "setCircumstance", circumstance }),
    })),
    swaps: steps.map((name, conversion) => ({
      label: t("EA.Check.Swap", { conflict: name }),
      options,
      command: json({ type: "swapStep", conversion }),
    })),
    vetoes: [
      ...counted,
      !check.vetoed && button(table, { type: "veto", ...ids }, t("EA.Check.Veto"), { icon: "fa-ban", tone: "danger" }),
    ],
  };
}
