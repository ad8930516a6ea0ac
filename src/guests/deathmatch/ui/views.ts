/** Pieces that the sheet, the panel, the dialog and the cards share. */
import { listed, signed, t } from "../../../foundry/text";
import { owns } from "../../../rules/engine/world";
import { say } from "../../../table/words";
import { button, offer } from "../../../ui/shared/buttons";
import type { Context } from "../../../ui/shared/context";
import { optionsOf } from "../../common/ui/views";
import type { DamagePart } from "../rules/attacks";
import { partnersOf } from "../rules/bonds";
import type { Setup } from "../rules/d20";
import { fightersSeenBy } from "../rules/fighters";
import type { DeathmatchCommand } from "../rules/game";
import { lootOn } from "../rules/inventory";
import type { Fighter, Social, State } from "../rules/schema";
import { DEFENCES, standingOf } from "../rules/social";
import type { Preset } from "./intents";

export type MatchContext<Local = object> = Context<Local, State, DeathmatchCommand>;

export const PARTIALS = [
  "systems/elimination-arc/templates/guests/deathmatch/d20.hbs",
  "systems/elimination-arc/templates/guests/deathmatch/loot.hbs",
  "systems/elimination-arc/templates/guests/deathmatch/sways.hbs",
];

/** For `data-preset`, beside `data-ea="roll"`. */
export const preset = (given: Preset): string => JSON.stringify(given);

export const rollActions = {
  roll: async (_: unknown, { dataset }: HTMLElement, { shiftKey }: MouseEvent) =>
    (await import("./dialog")).startRoll(JSON.parse(dataset.preset ?? "") as Preset, shiftKey),
};

/** Data for the `ea-modifiers` partial. */
export const termsView = ({ terms }: Setup) =>
  terms.map(({ source, amount }) => ({ source: say(source), text: signed(amount), helps: amount > 0 }));

/** Such as "6 + 1d6 + 4d6 + 3". */
export const formulaOf = (parts: DamagePart[]): string =>
  parts
    .map(({ count, sides, amount }) => (count ? `${String(count)}d${String(sides)}` : String(amount)))
    .join(" + ")
    .replaceAll("+ -", "− ") || "0";

export function bondView(state: State, fighter: Fighter): string {
  const names = partnersOf(state, fighter).map(({ name }) => name);
  return names.length ? t("EA.Deathmatch.Bond.To", { names: listed(names) }) : "";
}

/** What is left on a corpse, for whichever of this user's characters is chosen to claim it. */
export function lootView({ table, state, user }: MatchContext, corpse: Fighter) {
  const claimants = fightersSeenBy(state, user).filter((each) => owns(user, each) && !each.system.dead);
  const first = claimants.find(({ system }) => !system.doom);
  const items = lootOn(corpse).map(({ id: item, name, img }) => ({
    name,
    img,
    claim:
      first &&
      button(
        table,
        { type: "claim", actor: first.id, corpse: corpse.id, item },
        t("EA.Deathmatch.Claim", { item: name }),
        {
          icon: "fa-hand",
          iconOnly: true,
        },
      ),
  }));
  const options = optionsOf(claimants, first?.id);
  return items.length ? { items, claimants: options.length > 1 ? options : [] } : null;
}

/** How a Social Roll stands, and the dialog in which its victim can resist it. */
export function swayView({ table }: MatchContext, initiator: Pick<Fighter, "id" | "name">, social: Social) {
  const standing = standingOf(social);
  const names = { name: social.target.name, other: initiator.name, skill: say(social.roll.label) };
  const [defence = "insight"] = DEFENCES[social.skill];
  const resist = {
    type: "resist",
    actor: social.target.id,
    initiator: initiator.id,
    social: social.id,
    defence,
  } as const;
  return {
    text: t(`EA.Deathmatch.Social.${standing === "holds" ? social.skill : standing}`, names),
    resist: offer(table, resist, "") && {
      preset: preset(resist),
      label: t(standing === "holds" ? "EA.Deathmatch.Social.Again" : "EA.Deathmatch.Social.First"),
    },
  };
}
