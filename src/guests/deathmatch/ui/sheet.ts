import { isItem, sourceOf } from "../../../foundry/documents";
import { notify } from "../../../foundry/system";
import { signed, t } from "../../../foundry/text";
import { button, offer } from "../../../ui/shared/buttons";
import { give } from "../../../ui/shared/give";
import type { ScreenContext } from "../../../ui/shared/screen";
import { tabsView } from "../../../ui/shared/tabs";
import { byName, range } from "../../common/rules/lists";
import { actorOn, enrichOn, guestSheet, questionsOn } from "../../common/ui/sheet";
import { quietIcon } from "../../common/ui/views";
import { deathmatch } from "..";
import { attackSetup, damageParts, NOTHING_ADDED } from "../rules/attacks";
import { bonusOf, PLAIN, proficiencyOf, testSetup, type TestName } from "../rules/d20";
import { MAX_DAMAGE } from "../rules/death";
import { fightersSeenBy, hpOf, isContestant, maxHpOf, speedOf, survivorsOf } from "../rules/fighters";
import type { DeathmatchCommand } from "../rules/game";
import { ABILITIES, ALIGNMENTS, SKILL_NAMES, stored, TRAININGS } from "../rules/schema";
import type { AnyItem, Fighter, ItemType, State } from "../rules/schema";
import { swaysSeenBy } from "../rules/social";
import { bondView, formulaOf, lootView, PARTIALS, preset, rollActions, swayView } from "./views";

type SheetContext = ScreenContext<{ tab: string }, State, DeathmatchCommand>;

const TABS = ["play", "skills", "items", "profile"].map((id) => ({ id, label: `EA.Deathmatch.Tab.${id}` }));
const ITEM_TYPES = Object.keys(stored.items) as ItemType[];

const canAct = ({ app }: SheetContext, { system }: Fighter) => !!app.isEditable && !system.dead && !system.doom;

const optionsView = (values: readonly string[], chosen: string, branch: string) =>
  values.map((value) => ({ value, label: t(branch + value), selected: value === chosen }));

function testView(context: SheetContext, fighter: Fighter, test: TestName) {
  return {
    bonus: signed(bonusOf(testSetup(fighter, test))),
    preset: canAct(context, fighter) && preset({ type: "rollTest", actor: fighter.id, test }),
  };
}

function headerView(context: SheetContext) {
  const fighter = actorOn(context);
  const { id: actor, name, img, system } = fighter;
  const track = (of: "spheres" | "exhaustion") => {
    const label = t(`EA.Deathmatch.Track.${of}`);
    const nudge = (amount: number, icon: string) =>
      offer(context.table, { type: "adjust", actor, of, amount }, `${label} ${signed(amount)}`, quietIcon(icon));
    return { of, label, value: system[of], nudges: [nudge(-1, "fa-minus"), nudge(1, "fa-plus")] };
  };
  return {
    name,
    img,
    dead: system.dead,
    hp: hpOf(fighter),
    maxHp: maxHpOf(fighter),
    armour: system.armour,
    summary: t("EA.Deathmatch.Summary", {
      level: system.level,
      alignment: t(`EA.Deathmatch.Alignment.${system.alignment}`),
      speed: speedOf(fighter),
    }),
    tracks: [...(isContestant(fighter) ? [track("spheres")] : []), track("exhaustion")],
  };
}

/** What needs an answer or a reminder, on every tab. */
function alertsView(context: SheetContext) {
  const fighter = actorOn(context);
  const { id: actor, name, system } = fighter;
  const judge = (lives: boolean, label: string) => offer(context.table, { type: "judge", actor, lives }, t(label));
  return {
    fate: (system.dead || system.doom) && {
      text: t(system.dead ? "EA.Deathmatch.Refusal.Dead" : "EA.Deathmatch.Refusal.Doomed", { name }),
      buttons: [
        judge(true, system.dead ? "EA.Deathmatch.Revive" : "EA.Deathmatch.Spare"),
        judge(false, "EA.Deathmatch.Kill"),
      ],
    },
    questions: questionsOn(context, fighter),
    loot: lootView(context, fighter),
  };
}

function itemView(context: SheetContext, fighter: Fighter, item: AnyItem) {
  const { id, name, img } = item;
  if (item.type === "deathmatchGear") return { id, name, img, detail: `× ${String(item.system.quantity)}` };
  if (item.type === "deathmatchBoost")
    return { id, name, img, detail: `+${String(item.system.dice)}${item.system.die}` };
  const detail = t("EA.Deathmatch.AttackLine", {
    bonus: signed(bonusOf(attackSetup(fighter, item, PLAIN))),
    damage: formulaOf(damageParts(fighter, item, NOTHING_ADDED, false)),
    type: item.system.damageType,
  });
  return {
    id,
    name,
    img,
    detail,
    preset: canAct(context, fighter) && preset({ type: "attack", actor: fighter.id, item: id }),
  };
}

const itemsOf = ({ items }: Fighter, of: ItemType) =>
  Object.values(items)
    .filter(({ type }) => type === of)
    .sort(byName);

function playView(context: SheetContext) {
  const { state, table, user } = context;
  const fighter = actorOn(context);
  const { id: actor, system } = fighter;
  const acts = canAct(context, fighter);
  const others = (list: Fighter[]) =>
    list.filter((each) => each !== fighter && !each.system.dead).map(({ id, name }) => ({ id, name }));
  const bond = bondView(state, fighter);
  const command = (type: string) => JSON.stringify({ type, actor });
  return {
    abilities: ABILITIES.map((ability) => ({
      label: t(`EA.Deathmatch.Ability.${ability}`),
      check: testView(context, fighter, ability),
      save: testView(context, fighter, `${ability}Save`),
    })),
    attacks: itemsOf(fighter, "deathmatchAttack").map((item) => itemView(context, fighter, item)),
    health: acts && {
      max: MAX_DAMAGE,
      hurt: command("hurt"),
      heal: command("heal"),
      killers: others(fightersSeenBy(state, user)),
      condemn: offer(table, { type: "condemn", actor }, t("EA.Deathmatch.Condemn"), { tone: "danger" }),
    },
    exhaustion: range(1, system.exhaustion).map((level) => t(`EA.Deathmatch.Exhausted.${String(level)}`)),
    social: isContestant(fighter) &&
      !system.dead && {
        bond,
        preset: acts && preset({ type: "socialRoll", actor, skill: "persuasion" }),
        propose: acts && !bond && { command: command("proposeBond"), others: others(survivorsOf(state)) },
        sways: swaysSeenBy(state, context.user)
          .filter(({ initiator, social }) => initiator === fighter || social.target.id === actor)
          .map(({ initiator, social }) => swayView(context, initiator, social)),
      },
  };
}

function skillsView(context: SheetContext) {
  const fighter = actorOn(context);
  return {
    proficiency: signed(proficiencyOf(fighter.system.level)),
    skills: SKILL_NAMES.map((skill) => ({
      skill,
      label: t(`EA.Deathmatch.Skill.${skill}`),
      ...testView(context, fighter, skill),
      trainings: optionsView(TRAININGS, fighter.system.skills[skill], "EA.Deathmatch.Training."),
    })),
  };
}

function itemsView(context: SheetContext) {
  const { table } = context;
  const fighter = actorOn(context);
  const actor = fighter.id;
  return {
    groups: ITEM_TYPES.map((of) => {
      const name = t(`EA.Deathmatch.New.${of}`);
      const add = { type: "addItem", actor, of, name, img: deathmatch.art[of] } as const;
      return {
        title: t(`EA.Deathmatch.Items.${of}`),
        add: canAct(context, fighter) && button(table, add, name, { icon: "fa-plus", tone: "quiet" }),
        items: itemsOf(fighter, of).map((item) => ({
          ...itemView(context, fighter, item),
          discard: offer(
            table,
            { type: "discard", actor, item: item.id },
            t("EA.Deathmatch.Discard", { item: item.name }),
            quietIcon("fa-trash"),
          ),
        })),
      };
    }),
  };
}

async function profileView(context: SheetContext) {
  const fighter = actorOn(context);
  const { level, armour, speed, maxHp, onStage, alignment, abilities, saves, biography } = fighter.system;
  return {
    ...{ level, armour, speed, maxHp, onStage, biography },
    isCreature: !isContestant(fighter),
    alignments: optionsView(ALIGNMENTS, alignment, "EA.Deathmatch.Alignment."),
    abilities: ABILITIES.map((ability) => ({
      ability,
      label: t(`EA.Deathmatch.Ability.${ability}`),
      score: abilities[ability],
      save: saves[ability],
    })),
    enriched: await enrichOn(context, biography),
  };
}

export const sheet = guestSheet<{ tab: string }, State, DeathmatchCommand>({
  game: deathmatch,
  local: () => ({ tab: "play" }),
  partials: PARTIALS,
  parts: {
    header: { template: "systems/elimination-arc/templates/guests/deathmatch/header.hbs", view: headerView },
    alerts: { template: "systems/elimination-arc/templates/guests/deathmatch/alerts.hbs", view: alertsView },
    tabs: {
      template: "systems/elimination-arc/templates/shared/tabs.hbs",
      view: ({ local }) => ({ tabs: tabsView(TABS, local.tab) }),
    },
    play: { tab: "play", template: "systems/elimination-arc/templates/guests/deathmatch/play.hbs", view: playView },
    skills: {
      tab: "skills",
      template: "systems/elimination-arc/templates/guests/deathmatch/skills.hbs",
      view: skillsView,
    },
    items: { tab: "items", template: "systems/elimination-arc/templates/guests/deathmatch/items.hbs", view: itemsView },
    // Always drawn, so that changing tabs loses no unsaved biography.
    profile: { template: "systems/elimination-arc/templates/guests/deathmatch/profile.hbs", view: profileView },
  },
  actions: rollActions,
  drop(context, dropped) {
    if (!isItem(dropped) || dropped.parent === context.app.document) return undefined;
    const { type, name, system } = sourceOf(dropped);
    const of = ITEM_TYPES.find((each) => each === type);
    if (!of || dropped.parent) return notify("warn", t("EA.Deathmatch.CannotDrop", { name }));
    return give(context.table, { type: "acquire", actor: actorOn(context).id, of, key: String(system.key) });
  },
});
