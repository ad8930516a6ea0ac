/** The sheet of a traveller or an extra. It is drawn from what this machine has been told, so it has no more to leak. */
import { isItem, sourceOf } from "../../../foundry/documents";
import { notify } from "../../../foundry/system";
import { signed, t } from "../../../foundry/text";
import { refusalOf } from "../../../rules/engine/text";
import { owns } from "../../../rules/engine/world";
import { offer } from "../../../ui/shared/buttons";
import { give } from "../../../ui/shared/give";
import { tabsView } from "../../../ui/shared/tabs";
import { saveForms } from "../../../ui/forms/edit";
import { fieldsView } from "../../../ui/forms/view";
import { actorOn, enrichOn, guestSheet } from "../../common/ui/sheet";
import { quietIcon } from "../../common/ui/views";
import { roles } from "..";
import type { RolesCommand } from "../rules/game";
import { assertLevelDue } from "../rules/levels";
import { hardshipOf, knownProfile } from "../rules/profile";
import { extraSchema, STATS } from "../rules/schema";
import { statusOf } from "../rules/slips";
import { travellerOf, type Being, type State } from "../rules/state";
import { MAX_ADVANTAGE, MAX_LEVEL, passiveResult, tierOf, xpFor } from "../rules/tables";
import type { Draft } from "./dialog";
import { FIELD, form, FORM, numberField, submit, textField, tickField } from "./fields";
import { bodyView } from "./sheet-body";
import { actionsView } from "./sheet-play";
import { knownView, natureView, othersView } from "./sheet-secrets";
import { FACTS, healthText, pointsView, safetyButtons, advantageText } from "./views";
import type { RolesScreenContext } from "./views";

interface Local {
  tab: string;
  /** Private notes as they are being typed. */
  notes?: string;
}
type Ctx = RolesScreenContext<Local>;

const shownOn = (context: Ctx): Being => actorOn(context);

const isPlayed = (context: Ctx) => owns(context.user, shownOn(context)) && !context.app.document?.pack;

function headerView(context: Ctx) {
  const { state, user } = context;
  const actor = shownOn(context);
  const { level } = actor.system;
  const isMine = isPlayed(context);
  const traveller = actor.type === "traveller" && actor;
  const isDue =
    traveller && traveller.system.cast && isMine && !refusalOf(() => assertLevelDue(state, traveller, false));
  return {
    name: actor.name,
    img: actor.img,
    standing: [
      t("EA.Roles.Sheet.LevelTier", { level, tier: tierOf(level) }),
      traveller ? t(`EA.Roles.Status.${statusOf(state, traveller)}`) : t("TYPES.Actor.extra"),
    ].join(" · "),
    health: healthText(state, actor, owns(user, actor)),
    points: traveller && pointsView(context, traveller),
    xp: traveller && {
      value: traveller.system.xp,
      next: level < MAX_LEVEL && xpFor(state.settings.xpTrack, level + 1),
    },
    isDue,
  };
}

function statsView(context: Ctx) {
  const actor = shownOn(context);
  const isMine = isPlayed(context);
  const profile = isMine ? knownProfile(context.state, actor) : null;
  const isUncast = actor.type === "traveller" && !actor.system.cast;
  const why = isUncast
    ? "EA.Roles.Sheet.Uncast"
    : context.user.isHost
      ? "EA.Roles.Refusal.RoleLocked"
      : "EA.Roles.Sheet.Untold";
  return {
    notice: isMine && !profile && t(why, { name: actor.name }),
    mayCast: isMine && !profile && (isUncast || context.user.isHost),
    stats:
      profile &&
      STATS.map((stat) => {
        const value = profile.stats[stat] - hardshipOf(actor);
        return {
          label: t(`EA.Roles.Stat.${stat}`),
          value: signed(value),
          passive: t("EA.Roles.Sheet.Passive", { count: passiveResult(profile.tier, value) }),
          preset: JSON.stringify({ stat }),
        };
      }),
  };
}

/** The tabs that this user gets. Someone else's traveller shows only what the town knows. */
function tabsOf(context: Ctx): string[] {
  const actor = shownOn(context);
  if (!isPlayed(context) || !knownProfile(context.state, actor)) return ["life"];
  return actor.type === "extra"
    ? ["actions", "body", "build", "life"]
    : ["actions", "nature", "others", "body", "life"];
}

const openTab = (context: Ctx) => tabsOf(context).find((tab) => tab === context.local.tab) ?? "life";

/** A part that is drawn only for those who get its tab. */
const tabPart = (tab: string, template: string, view: (context: Ctx, actor: Being) => object) => ({
  tab,
  template,
  view: (context: Ctx) => (openTab(context) === tab ? { shown: true, ...view(context, shownOn(context)) } : {}),
});

async function lifeView(context: Ctx) {
  const { table } = context;
  const actor = shownOn(context);
  const { biography } = actor.system;
  const traveller = actor.type === "traveller" ? actor.system : null;
  const skillFields = [
    textField("name", t("EA.Roles.Sheet.Skill"), 60),
    numberField("advantage", t("EA.Roles.Roll.Advantage"), 0, MAX_ADVANTAGE, 1),
    tickField("hobby", t("EA.Roles.Sheet.Hobby")),
  ];
  return {
    shown: openTab(context) === "life",
    known: !isPlayed(context) && knownView(context.state, actor),
    biography,
    enriched: await enrichOn(context, biography),
    traveller: traveller && { restingPlace: traveller.restingPlace, equipment: traveller.equipment },
    skills: Object.entries(traveller?.skills ?? {}).map(([skill, { name, advantage, hobby }]) => ({
      name,
      terms: [advantageText(advantage), ...(hobby ? [t("EA.Roles.Sheet.Hobby")] : [])].join(" · "),
      drop: offer(
        table,
        { type: "dropSkill", actor: actor.id, skill },
        t("EA.Roles.Sheet.Drop", { name }),
        quietIcon("fa-trash"),
      ),
    })),
    addSkill:
      traveller &&
      isPlayed(context) &&
      form("", skillFields, submit({ type: "addSkill", actor: actor.id }, t("EA.Roles.Sheet.AddSkill"))),
  };
}

function buildView(_: Ctx, { system }: Being) {
  const { level, stats, source, damage, pace, guards, guardAll, bane } = extraSchema.entries;
  const entries = { level, source, damage, pace, stats, guards, guardAll, bane };
  return { fields: fieldsView(entries, system, [], { labels: ["EA.Roles.Form", "EA.Form"] }) };
}

export const sheet = guestSheet<Local, State, RolesCommand>({
  game: roles,
  local: () => ({ tab: "actions" }),
  partials: [FIELD, FORM, FACTS],
  parts: {
    header: {
      template: "systems/elimination-arc/templates/guests/roles/header.hbs",
      view: (context) => ({ ...headerView(context), safety: isPlayed(context) && safetyButtons(context, ["stop"]) }),
    },
    stats: { template: "systems/elimination-arc/templates/guests/roles/stats.hbs", view: statsView },
    tabs: {
      template: "systems/elimination-arc/templates/shared/tabs.hbs",
      view: (context) => ({
        tabs: tabsView(
          tabsOf(context).map((id) => ({ id, label: `EA.Roles.Sheet.Tab.${id}` })),
          openTab(context),
        ),
      }),
    },
    actions: tabPart("actions", "systems/elimination-arc/templates/guests/roles/actions.hbs", actionsView),
    nature: tabPart("nature", "systems/elimination-arc/templates/guests/roles/nature.hbs", natureView),
    others: tabPart("others", "systems/elimination-arc/templates/guests/roles/others.hbs", othersView),
    body: tabPart("body", "systems/elimination-arc/templates/guests/roles/body.hbs", bodyView),
    build: tabPart("build", "systems/elimination-arc/templates/forms/edit.hbs", buildView),
    // Always drawn, so that changing tabs loses no unsaved text.
    life: { template: "systems/elimination-arc/templates/guests/roles/life.hbs", view: lifeView },
  },
  actions: {
    roll: async (context, { dataset: { preset = "" } }, event) =>
      (await import("./dialog")).startRoll(
        { ...(JSON.parse(preset) as Draft), actor: shownOn(context).id },
        event.shiftKey,
      ),
    cast: async (context) => (await import("./growth")).openCasting(travellerOf(context.state, shownOn(context).id)),
    async levelUp(context) {
      const { id, system } = shownOn(context);
      return (await import("./growth")).openLevelUp(id, system.level + 1);
    },
  },
  onOpen(context) {
    const { element, document } = context().app;
    if (document && sourceOf(document).type === "extra") saveForms(element, document, extraSchema);
  },
  /** A role never becomes an owned Item, which every browser would be sent. */
  async drop(context, dropped) {
    if (!isItem(dropped)) return undefined;
    const { type, name, system } = sourceOf(dropped);
    const actor = shownOn(context);
    if (type !== "role" || actor.type !== "traveller") return notify("warn", t("EA.Sheet.CannotDrop", { name }));
    if (!actor.system.cast) return (await import("./growth")).openCasting(actor, String(system.key));
    return give(context.table, { type: "addRole", actor: actor.id, role: String(system.key) });
  },
});
