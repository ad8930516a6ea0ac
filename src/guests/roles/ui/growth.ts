/** The windows for taking a role and for gaining a level. Nothing changes until their button is pressed. */
import { randomFaces } from "../../../dice/table-roll";
import { signed, t } from "../../../foundry/text";
import { find } from "../../../rules/engine/schema";
import { button } from "../../../ui/shared/buttons";
import type { Screen } from "../../../ui/shared/screen";
import { openWindow } from "../../../ui/shared/windows";
import { byName } from "../../common/rules/lists";
import { roles } from "..";
import type { RolesCommand } from "../rules/game";
import { abilitiesOpen, genericsOpen } from "../rules/levels";
import { needsNarrator } from "../rules/nature";
import { abilitiesIn, knownNature, type RoleAbility } from "../rules/profile";
import { STATS, type Stat } from "../rules/schema";
import { travellerOf, type State, type Stats, type Traveller } from "../rules/state";
import { abilityTier, firstSpread, gainAt, tierOf } from "../rules/tables";
import { FIELD, localFields, pickField } from "./fields";
import { abilityTerms, roleFacts } from "./role";
import { FACTS, type RolesScreenContext } from "./views";

const TEMPLATE = "systems/elimination-arc/templates/guests/roles/growth.hbs";

const option = (id: string, name: string, text: string, chosen: unknown) => ({
  name,
  text,
  pressed: id === chosen,
  set: JSON.stringify({ pick: id }),
});
const abilityOption = (ability: RoleAbility, chosen: unknown) =>
  option(ability.id, ability.name, [ability.text, abilityTerms(ability)].filter(Boolean).join(" "), chosen);

interface Casting {
  actor: string;
  role?: string;
  pick?: string;
  stats: Stats;
}

function casting({ state, user, local }: RolesScreenContext<Casting>) {
  const actor = travellerOf(state, local.actor);
  const deck = Object.values(state.library.role)
    .filter((role) => user.isHost || !needsNarrator(role))
    .sort(byName);
  const role = find(state.library.role, local.role ?? "") ?? deck[0];
  return { actor, deck, role };
}

function castView(context: RolesScreenContext<Casting>) {
  const { table, local } = context;
  const { actor, deck, role } = casting(context);
  const { stats } = local;
  const open = (role ? abilitiesIn(role) : []).filter(({ place }) => abilityTier(place) === 1);
  const ability = (open.find(({ id }) => id === local.pick) ?? open[0])?.id ?? "";
  const names = Object.fromEntries(deck.map(({ system, name }) => [system.key, name]));
  const take = { type: "takeRole", actor: actor.id, stats } as const;
  return {
    title: t("EA.Roles.Cast.Title"),
    name: actor.name,
    hint: t(actor.system.cast ? "EA.Roles.Cast.Again" : "EA.Roles.Cast.Hint"),
    fields: localFields([pickField("role", t("TYPES.Item.role"), names, role?.system.key)]),
    pitch: role?.system.origin,
    facts: role && roleFacts(role),
    usual: role && JSON.stringify({ stats: role.system.stats }),
    spread: STATS.map((stat) => {
      const name = t(`EA.Roles.Stat.${stat}`);
      return {
        stat,
        name,
        value: signed(stats[stat]),
        raise: stats[stat] < 3 && t("EA.Roles.Cast.Raise", { stat: name }),
      };
    }),
    optionsTitle: t("EA.Roles.Cast.First"),
    options: open.map((each) => abilityOption(each, ability)),
    buttons: [
      button(table, take, t("EA.Roles.Cast.Deal"), { icon: "fa-shuffle" }),
      role &&
        button(table, { ...take, role: role.system.key, ability }, t("EA.Roles.Cast.Take"), {
          tone: "primary",
          icon: "fa-lock",
        }),
    ],
  };
}

const castScreen: Screen<Casting, State, RolesCommand> = {
  game: roles,
  closeOnCommand: true,
  partials: [FIELD, FACTS],
  parts: { cast: { template: TEMPLATE, view: castView } },
  actions: {
    /** Swaps a stat with the next better one, so the spread stays one of each. */
    raise(context, { dataset }) {
      const { stats } = context.local;
      const stat = dataset.stat as Stat;
      const above = STATS.find((each) => stats[each] === stats[stat] + 1);
      if (above) context.local.stats = { ...stats, [stat]: stats[above], [above]: stats[stat] };
    },
  },
};

export const openCasting = (actor: Traveller, role?: string) =>
  openWindow(
    castScreen,
    { id: `roles-cast-${actor.id}`, title: "EA.Roles.Cast.Title", icon: "fa-masks-theater", width: 540, height: 660 },
    { actor: actor.id, role, stats: firstSpread(actor.system.spread, (sides) => randomFaces(1, sides)) },
  );

interface Levelling {
  actor: string;
  level: number;
  pick?: string;
  boosts: Record<string, Stat | "">;
}

function levelView({ table, state, local }: RolesScreenContext<Levelling>) {
  const actor = travellerOf(state, local.actor);
  const nature = knownNature(state, actor.id);
  const { level, pick = "" } = local;
  const gain = gainAt(level);
  const stats = Object.fromEntries(
    STATS.map((stat) => [stat, `${t(`EA.Roles.Stat.${stat}`)} ${signed(nature?.stats[stat] ?? 0)}`]),
  );
  const boosts = Object.values(local.boosts).filter((stat) => stat !== "");
  const options =
    nature &&
    {
      boost: [],
      ability: abilitiesOpen(state, nature, level).map((each) => abilityOption(each, pick)),
      generic: genericsOpen(nature, level).map((each) =>
        option(each, t(`EA.Roles.Generic.${each}.Name`), t(`EA.Roles.Generic.${each}.Text`), pick),
      ),
    }[gain];
  const point = (at: string) =>
    pickField(`boosts.${at}`, t("EA.Roles.LevelUp.Point", { number: at }), { "": "", ...stats }, local.boosts[at]);
  const confirm = button(
    table,
    { type: "levelUp", actor: actor.id, level, pick, boosts },
    t("EA.Roles.LevelUp.Go", { level }),
    { tone: "primary" },
  );
  return {
    title: t("EA.Roles.Sheet.LevelTier", { level, tier: tierOf(level) }),
    name: actor.name,
    hint: t(gain === "ability" && !options?.length ? "EA.Roles.LevelUp.NothingLeft" : `EA.Roles.LevelUp.${gain}`),
    fields: gain === "boost" ? localFields(["1", "2", "3"].map(point)) : [],
    options,
    problem: (pick || boosts.length === 3) && confirm.reason,
    buttons: [confirm],
  };
}

const levelScreen: Screen<Levelling, State, RolesCommand> = {
  game: roles,
  closeOnCommand: true,
  partials: [FIELD, FACTS],
  isOver: ({ state, local }) => find(state.actors, local.actor)?.system.level !== local.level - 1,
  parts: { level: { template: TEMPLATE, view: levelView } },
};

export const openLevelUp = (actor: string, level: number) =>
  openWindow(
    levelScreen,
    { id: `roles-level-${actor}`, title: "EA.Roles.LevelUp.Title", icon: "fa-angles-up", width: 500 },
    { actor, level, boosts: {} },
  );
