/** Fate and Doom points. */
import * as v from "valibot";
import { id, typedNumber } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { logChange } from "../../common/rules/audience";
import { FOR_ONE_ROLL, inflict, lift } from "./conditions";
import { report } from "./health";
import { doomOn, MAX_POINTS, type Choices } from "./modifiers";
import { pointLimit, profileOf } from "./profile";
import { command, travellerOf, type Being } from "./state";

type Point = "fate" | "doom";

const pointName = (of: Point) => text(of === "fate" ? "EA.Roles.Fate" : "EA.Roles.Doom");

export function spend(actor: Being, of: Point, count: number): void {
  if (!count) return;
  if (actor.type !== "traveller") refuse("EA.Roles.Refusal.NotTraveller", { name: actor.name });
  const { name, system } = actor;
  if (of === "fate" && (system.doom || system.looming)) refuse("EA.Roles.Refusal.Doomed", { name });
  if (system[of] < count) refuse("EA.Roles.Refusal.TooFew", { name, of: pointName(of), held: system[of], count });
  system[of] -= count;
}

/** Three or four points set up the next roll too. */
function afterOmen(actor: Being, of: Point, count: number): Words[] {
  const setsUp = count === 3 || count === 4;
  if (setsUp) inflict(actor, of === "fate" ? "favoured" : "illFated");
  const key = setsUp ? `EA.Roles.Card.SetUp.${of}` : "EA.Roles.Card.Spent";
  return count ? [text(key, { name: actor.name, count, of: pointName(of) })] : [];
}

/** Pays for a roller's choices, and uses up what lasts for one roll. Returns what the card should add. */
export function payFor(actor: Being, choices: Choices): Words[] {
  if (choices.passive) {
    if (choices.fate || choices.doom || choices.ability) refuse("EA.Roles.Refusal.PassiveSpend");
    return [];
  }
  const doom = doomOn(actor, choices);
  spend(actor, "fate", choices.fate);
  spend(actor, "doom", choices.doom);
  if (actor.type === "traveller") actor.system.looming = 0;
  lift(actor, ...FOR_ONE_ROLL);
  return [...afterOmen(actor, "fate", choices.fate), ...afterOmen(actor, "doom", doom)];
}

const givePoints = command({
  by: "host",
  input: { actor: id, of: v.picklist(["fate", "doom"]), amount: typedNumber("EA.Amount", -28, 28) },
  run(state, { actor: who, of, amount }, turn) {
    const actor = travellerOf(state, who);
    const { name, system } = actor;
    const limit = pointLimit(profileOf(state, actor), of);
    if (!amount) refuse("EA.Refusal.NoChange");
    if (system[of] + amount < 0)
      refuse("EA.Roles.Refusal.TooFew", { name, of: pointName(of), held: system[of], count: -amount });
    if (amount > 0 && system[of] + amount > limit)
      refuse("EA.Roles.Refusal.TooMany", { name, of: pointName(of), limit });
    system[of] += amount;
    logChange(state, actor, turn, text("EA.Roles.Log.Points", { name, of: pointName(of), signed: amount }));
  },
});

/** The Narrator spends a traveller's Doom on their next roll. */
const invokeDoom = command({
  by: "host",
  input: { actor: id, points: typedNumber("EA.Roles.Doom", 1, MAX_POINTS) },
  run(state, { actor: who, points }, turn) {
    const actor = travellerOf(state, who);
    if (actor.system.looming + points > MAX_POINTS) refuse("EA.Roles.Refusal.Looming", { max: MAX_POINTS });
    spend(actor, "doom", points);
    actor.system.looming += points;
    const title = text("EA.Roles.Log.Looms", { name: actor.name, count: actor.system.looming });
    report(state, actor, turn, title);
  },
});

export const pointCommands = { givePoints, invokeDoom };
