import { listed, t } from "../../../foundry/text";
import { say } from "../../../table/words";
import type { Card } from "../../../ui/cards/card";
import { isWaiting, winnerOf } from "../rules/checks";
import { resultOf } from "../rules/dice";
import type { StressCommand } from "../rules/game";
import { checkSchema, type Check, type State } from "../rules/schema";
import { CHALLENGE, challengeView, checkActions } from "./views";

function sideView(check: Check, side: "own" | "other") {
  const { actor, name, helps } = check[side];
  const faces = check.throws.at(-1)?.[side] ?? [];
  return {
    name: actor ? name : t("EA.Stress.Host"),
    helps: listed(helps.map(say)),
    dice: faces.map((face) => ({ face, label: String(face) })),
    result: faces.length && resultOf(faces, check.keepHighest),
  };
}

export const checkCard: Card<Check, object, State, StressCommand> = {
  schema: checkSchema,
  template: "systems/elimination-arc/templates/guests/stress-profile/card.hbs",
  partials: [CHALLENGE],
  actions: checkActions,
  view(context) {
    const { row: check, speaker, holder } = context;
    const winner = winnerOf(check);
    const sides = { own: sideView(check, "own"), other: sideView(check, "other") };
    const isOpen = holder && isWaiting(check);
    const ties = check.throws.slice(0, -1).map(({ own }) => String(resultOf(own, check.keepHighest)));
    return {
      speaker,
      scene: check.scene,
      title: t(`EA.Stress.Scene.${check.scene}`),
      stakes: check.stakes,
      sides: winner ? Object.values(sides) : [sides.own],
      ties: ties.length > 0 && t("EA.Stress.Tied", { results: listed(ties) }),
      outcome: winner && {
        outcome: winner === "own" || check.other.actor ? "success" : "failure",
        label: t("EA.Stress.Wins", { name: sides[winner].name }),
      },
      consequences: winner || isOpen ? check.consequences.map(say) : [t("EA.Stress.NotRolled")],
      challenge: isOpen && challengeView(context, check),
    };
  },
};
