import { signed, t } from "../../foundry/text";
import { ATTRIBUTES, POINT_BUDGET } from "../../rules/attributes";
import { sentimentOf } from "../../rules/audience/sentiment";
import { poolSize, setUp } from "../../rules/check/modifiers";
import { loadOf } from "../../rules/conflicts/held";
import { DESTINY_REFILL } from "../../rules/contestants/destiny";
import { destinySeenBy } from "../../rules/contestants/view";
import { MAX_POINTS } from "../../rules/contestants/schema";
import { sum } from "../../rules/engine/schema";
import { owns } from "../../rules/engine/world";
import { modifiersView } from "../check/views";
import { nameCardLevels } from "../levels/views";
import { offer } from "../shared/buttons";
import { shownOn, type SheetContext } from "./context";

export function headerView(context: SheetContext) {
  const { table, state, user } = context;
  const actor = shownOn(context);
  const destiny = destinySeenBy(state, user, actor);
  const sentiment = sentimentOf(state, actor);
  const nudges = (of: "destiny" | "sentiment") =>
    (user.isHost ? [-1, 1] : []).map((amount) =>
      offer(
        table,
        { type: "adjust", actor: actor.id, of, amount },
        t(`EA.Sheet.Adjust.${of}`, { signed: signed(amount) }),
        {
          icon: amount < 0 ? "fa-minus" : "fa-plus",
          iconOnly: true,
          tone: "quiet",
        },
      ),
    );
  return {
    name: actor.name,
    img: actor.img,
    goal: actor.system.goal,
    levels: nameCardLevels(context, actor),
    destiny,
    pips: Array.from({ length: Math.min(9, Math.max(DESTINY_REFILL, destiny)) }, (_, at) => at < destiny),
    destinyNudges: nudges("destiny"),
    sentiment: sentiment ? signed(sentiment) : "0",
    sentimentNudges: nudges("sentiment"),
    load: loadOf(actor),
  };
}

export function poolsView(context: SheetContext) {
  const { state, user } = context;
  const actor = shownOn(context);
  const { points } = actor.system;
  const spent = sum(Object.values(points));
  return {
    mayRoll: owns(user, actor),
    maxPoints: MAX_POINTS,
    pools: ATTRIBUTES.map((attribute) => {
      const setup = setUp(state, actor, { attribute, difficulty: null, destiny: 0, circumstances: [] });
      const label = t(`EA.Attribute.${attribute}`);
      return {
        attribute,
        label,
        points: points[attribute],
        pointsLabel: t("EA.Sheet.PointsIn", { attribute: label }),
        dice: poolSize(setup),
        unit: t("EA.Sheet.DiceUnit", { count: poolSize(setup) }),
        modifiers: modifiersView(setup).map(({ text }) => text),
      };
    }),
    budget:
      spent === POINT_BUDGET
        ? ""
        : t(spent > POINT_BUDGET ? "EA.Sheet.OverBudget" : "EA.Sheet.UnderBudget", {
            count: Math.abs(spent - POINT_BUDGET),
            budget: POINT_BUDGET,
          }),
  };
}
