import { payDestiny } from "../contestants/destiny";
import { paySentiment } from "../audience/sentiment";
import { announce } from "../engine/notes";
import { id, typedNumber } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { owns } from "../engine/world";
import { command, contestantOf } from "../state";
import { activeOfKind } from "./active";
import { countUse } from "./limits";
import { perform } from "./perform";

export const useAbility = command({
  by: "anyone",
  input: { actor: id, item: id, effect: typedNumber("EA.Effect.Number", 0, 99) },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const { effect, key, source, img } =
      activeOfKind(state, actor, "ability").find(({ from, index }) => from === input.item && index === input.effect) ??
      refuse("EA.Refusal.NoAbility", { name: actor.name });
    if (effect.usedBy === "host" && !turn.user.isHost) refuse("EA.Refusal.HostOnly");
    if (effect.usedBy === "owner" && !owns(turn.user, actor)) refuse("EA.Refusal.NotOwner", { name: actor.name });

    const name = effect.label || source;
    turn.reliesOn(["actors", actor.id, "items", input.item]);
    countUse(state, actor, turn, { what: `${key}:${input.effect}`, name, limit: effect.limit });
    payDestiny(state, actor, turn, effect.cost.destiny, { reason: name });
    paySentiment(state, actor, turn, effect.cost.sentiment, { reason: name });
    const lines = effect.does.map((action) => perform(action, { state, turn, target: actor, source }));
    announce(actor, turn, { title: name, img, lines });
    turn.log(text("EA.Log.UseAbility", { name: actor.name, ability: name }));
  },
});
