/** What each viewer can do to a check with their features, shown on its card. */
import { t } from "../../foundry/text";
import { gradeOf } from "../../rules/check/read";
import type { Check, Die } from "../../rules/check/schema";
import { abilityName, isForRoller, latestCheck, type Usage } from "../../rules/effects/abilities";
import { activeOfKind } from "../../rules/effects/active";
import { altersDice } from "../../rules/effects/on-check";
import { storedDiceOf } from "../../rules/effects/stored-dice";
import { owns } from "../../rules/engine/world";
import type { ArcCommand } from "../../rules/game";
import { castOf } from "../../rules/season/cast";
import type { Contestant } from "../../rules/state";
import { say } from "../../table/words";
import { dieView } from "../check/views";
import { priceText } from "../effects/action-text";
import { offer, type Button } from "../shared/buttons";
import type { Context } from "../shared/context";
import { draftOf, formKey, formView, type FormLocal } from "./form";

export interface CardLocal extends FormLocal {
  /** The spend whose die or other choices are being picked. */
  using: string;
  /** The Host has unfolded the features of the rest of the cast. */
  everyone: boolean;
}

type CardContext = Context<Partial<CardLocal>>;
type On = NonNullable<Usage["on"]>;

interface Spend {
  key: string;
  label: string;
  price: string;
  /** The command for each die that it could go on, by the die's place; or just the one, if it takes no die. */
  commands: [number | null, ArcCommand][];
  /** Something besides a die has to be chosen or typed. */
  hasForm: boolean;
  usage?: Usage;
}

function abilitySpend(context: CardContext, usage: Usage): Spend {
  const { needs, command } = draftOf(context, usage);
  const dice = needs.find(({ pick }) => pick === "die")?.options;
  const { effect } = usage.ability;
  return {
    key: formKey(usage),
    label: say(abilityName(usage.ability)),
    price: priceText(effect),
    commands: dice?.map(({ value }) => [Number(value), { ...command, picks: { ...command.picks, die: value } }]) ?? [
      [null, command],
    ],
    hasForm: !!effect.prompt || needs.some(({ pick, options }) => pick !== "die" && options.length > 1),
    usage,
  };
}

/** One for each grade in the tray. Of those, the one to go is a gift, then one not marked to keep, then the lowest. */
function storedSpends({ state }: CardContext, actor: Contestant, { roller, check }: On, dice: Die[]): Spend[] {
  const usable = storedDiceOf(state, actor)
    .filter(({ gift }) => !gift || actor.id === roller.id)
    .sort((a, b) => Number(a.gift) - Number(b.gift) || Number(b.kept) - Number(a.kept) || b.face - a.face);
  const byGrade = [...new Map(usable.map((die) => [gradeOf(die.face), die])).values()].sort((a, b) => b.face - a.face);
  const on = { actor: roller.id, check: check.id };
  return byGrade.map(({ face, id: stored }) => ({
    key: stored,
    label: t("EA.Feature.Prepared", { face }),
    price: "",
    commands: dice.map((_, die) => [die, { type: "useStoredDie", actor: actor.id, stored, on, die }]),
    hasForm: false,
  }));
}

const abilitiesOn = ({ state, user }: CardContext, actor: Contestant, { roller, check }: On) =>
  activeOfKind(state, actor, "ability").filter(
    // A player's machine has no blind dice to choose among.
    ({ effect }) =>
      isForRoller(effect, actor, roller) && (!check.blind || user.isHost || !effect.does.some(altersDice)),
  );

/** Tries no more commands than it takes to find one that would be accepted. */
function firstOffer({ table }: CardContext, { commands, label, price }: Spend): Button | null {
  for (const [, command] of commands) {
    const offered = offer(table, command, label, { price });
    if (offered) return offered;
  }
  return null;
}

function pickingView(context: CardContext, spend: Spend, dice: Die[]) {
  const { label, price, commands, usage } = spend;
  const takesDie = commands.some(([at]) => at !== null);
  return {
    id: `${context.uid}-${spend.key}`,
    title: takesDie ? t("EA.Feature.PickDie", { ability: label }) : label,
    price,
    form: usage && formView(context, usage),
    dice:
      takesDie &&
      dice.map((die, at) => {
        const command = commands.find(([each]) => each === at)?.[1];
        const view = dieView(die);
        const spoken = t("EA.Feature.OnDie", { ability: label, die: view.label });
        return { ...view, pick: command && offer(context.table, command, spoken) };
      }),
  };
}

/** `dice` are those that this user can see. Null for all but a contestant's latest check, which keeps old cards cheap. */
export function spendsView(context: CardContext, roller: Contestant, check: Check, dice: Die[]) {
  const { state, user, local } = context;
  if (latestCheck(state, roller, user)?.id !== check.id) return null;
  const on = { roller, check };
  const others = castOf(state).filter(
    (actor) =>
      actor.id !== roller.id &&
      owns(user, actor) &&
      (abilitiesOn(context, actor, on).length || storedDiceOf(state, actor).length),
  );
  const isFolded = user.isHost && !local.everyone;
  const actors = [...(owns(user, roller) ? [roller] : []), ...(isFolded ? [] : others)];
  // A pick ends with the next change to the check.
  const keyOf = ({ key }: Spend) => `${key}@${String(check.history.length)}`;
  const groups = actors.map((actor) => {
    const spends = [
      ...abilitiesOn(context, actor, on).map((ability) =>
        abilitySpend(context, { state, actor, ability, on, viewer: user }),
      ),
      ...storedSpends(context, actor, on, dice),
    ];
    return {
      actor,
      offers: spends.flatMap((spend) =>
        [firstOffer(context, spend) ?? []].flat().map((offered) => ({ spend, offered })),
      ),
    };
  });
  const using = groups.flatMap(({ offers }) => offers).find(({ spend }) => keyOf(spend) === local.using);
  const shown = groups.filter(({ offers }) => offers.length);
  const mayUnfold = user.isHost && others.length > 0;
  if (!shown.length && !mayUnfold) return null;
  return {
    picking: using && pickingView(context, using.spend, dice),
    groups: shown.map(({ actor, offers }) => ({
      name: actor.name,
      label: t("EA.Feature.Of", { name: actor.name }),
      offers: offers.map(({ spend, offered }) => {
        const isOneClick = !!offered.reason || (!spend.hasForm && spend.commands.length === 1);
        return isOneClick
          ? offered
          : {
              label: spend.label,
              price: spend.price,
              open: spend === using?.spend,
              set: JSON.stringify({ using: keyOf(spend) }),
            };
      }),
    })),
    unfold: mayUnfold && { set: JSON.stringify({ everyone: isFolded }), open: !isFolded },
  };
}
