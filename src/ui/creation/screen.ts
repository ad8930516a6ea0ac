/** Guided creation. Everything stays in the window until it is confirmed. */
import { openSheet } from "../../foundry/bases";
import { actorFor, assignCharacter, holderId, update } from "../../foundry/documents";
import { percent, t } from "../../foundry/text";
import { randomFaces } from "../../dice/table-roll";
import { featuresBetween } from "../../rules/archetypes/levels";
import { attributeName, ATTRIBUTES, POINT_BUDGET, poolOf, type Attribute } from "../../rules/attributes";
import { checkOdds } from "../../rules/check/odds";
import { pickFrom, randomBuild, type Chance, type Points } from "../../rules/contestants/creation";
import { joiningLevel, MAX_NAME } from "../../rules/contestants/creation-commands";
import { PORTRAITS } from "../../rules/contestants/creation-portraits";
import { MAX_POINTS } from "../../rules/contestants/schema";
import { sum } from "../../rules/engine/schema";
import type { ArcCommand } from "../../rules/game";
import { contestantsOf, findContestant } from "../../rules/state";
import { arc } from "../../table/arc";
import { tableFor } from "../../table/game";
import { madeBy } from "../../table/request";
import { say } from "../../table/words";
import { USUAL_DIFFICULTY } from "../check/roll-dialog";
import { archetypeCard, archetypesFor, CARDS_PARTIAL, featuresView } from "../levels/views";
import { give } from "../shared/give";
import type { Screen, ScreenContext } from "../shared/screen";
import { openWindow } from "../shared/windows";

type Portrait = (typeof PORTRAITS)[number];

interface Local {
  /** Empty when there is no Actor yet. */
  actor: string;
  name: string;
  goal: string;
  portrait?: Portrait;
  points: Points;
  archetype: string;
  catchUp: boolean;
}
type Ctx = ScreenContext<Local>;

const chance: Chance = (sides) => randomFaces(1, sides)[0] ?? 1;

const portraitName = (path: string) => t(`EA.Creation.Portrait.${/(\w+)-\w+\.svg$/.exec(path)?.[1] ?? ""}`);

const commandFor = ({ actor, ...build }: Local): ArcCommand =>
  actor ? { type: "buildContestant", actor, ...build } : { type: "createContestant", ...build };

function poolView({ local: { points } }: Ctx, attribute: Attribute) {
  const name = say(attributeName(attribute));
  const pool = poolOf(points[attribute]);
  const odds = (conversions: number) => percent(checkOdds({ pool, difficulty: USUAL_DIFFICULTY, conversions }).success);
  const nudge = (by: number) => {
    const next = Math.min(MAX_POINTS, Math.max(0, points[attribute] + by));
    return JSON.stringify({ points: { ...points, [attribute]: next } });
  };
  return {
    attribute,
    name,
    pool,
    unit: t("EA.Sheet.DiceUnit", { count: pool }),
    points: points[attribute],
    rolled: t("EA.Creation.Odds", { rolled: odds(0), difficulty: USUAL_DIFFICULTY }),
    converted: t("EA.Creation.OddsConverting", { converted: odds(pool) }),
    fewer: { set: nudge(-1), label: t("EA.Creation.Fewer", { attribute: name }) },
    more: { set: nudge(1), label: t("EA.Creation.More", { attribute: name }) },
    warnings: [
      ...(points[attribute] % 2 ? [t("EA.Creation.Odd", { attribute: name })] : []),
      ...(pool ? [] : [t("EA.Creation.Empty", { attribute: name })]),
    ],
  };
}

async function view(context: Ctx) {
  const { table, state, local } = context;
  const existing = findContestant(state, local.actor);
  const left = POINT_BUDGET - sum(Object.values(local.points));
  const pools = ATTRIBUTES.map((attribute) => poolView(context, attribute));
  const level = existing?.type === "rival" ? 1 : joiningLevel(state);
  const refusal = table.refusal(commandFor(local));
  return {
    img: local.portrait ?? existing?.img ?? arc.art.contestant,
    maxName: MAX_NAME,
    portraits: PORTRAITS.map((portrait) => ({
      img: portrait,
      label: portraitName(portrait),
      pressed: portrait === local.portrait,
      set: JSON.stringify({ portrait }),
    })),
    spend: t("EA.Creation.Spend", { budget: POINT_BUDGET }),
    left: t(left < 0 ? "EA.Creation.Over" : "EA.Creation.Left", { count: Math.abs(left) }),
    pools,
    warnings: pools.flatMap(({ warnings }) => warnings),
    cards: archetypesFor(state).map((archetype) => archetypeCard(archetype, local.archetype)),
    features: await featuresView(local.archetype ? featuresBetween(state, local.archetype, 0, 1) : []),
    catchUp: level > 1 && t("EA.Creation.CatchUp", { level }),
    reason: refusal && say(refusal),
  };
}

/** A name that the user typed stays. Otherwise they go by their portrait, one that nobody has if there is any. */
function shuffle({ state, local }: Ctx): void {
  const taken = [local.portrait, ...contestantsOf(state).map(({ img }) => img)];
  const free = PORTRAITS.filter((each) => !taken.includes(each));
  const isTyped = local.name.trim() && local.name !== (local.portrait && portraitName(local.portrait));
  local.portrait = pickFrom(free.length ? free : PORTRAITS, chance);
  if (!isTyped && local.portrait) local.name = portraitName(local.portrait);
  Object.assign(local, randomBuild(state, chance));
}

async function confirm({ app, table, local }: Ctx): Promise<void> {
  const result = await give(table, commandFor(local));
  if (!result.ok) return;
  const made = contestantsOf(table.state).find((each) => each.id === local.actor || madeBy(result.id, each));
  const actor = made && actorFor(made.id);
  await app.close();
  if (!actor) return;
  // Foundry named the token when the Actor was made.
  if (local.actor && !actor.isToken)
    await update(actor, { prototypeToken: { name: made.name, ...(local.portrait && { texture: { src: made.img } }) } });
  if (!table.user.isHost) await assignCharacter(actor);
  await openSheet(actor);
}

const screen: Screen<Local> = {
  game: arc,
  help: () => "contestants",
  isOver: ({ state, local }) => !!local.actor && !findContestant(state, local.actor),
  partials: [CARDS_PARTIAL],
  parts: { creation: { template: "systems/elimination-arc/templates/creation/screen.hbs", view } },
  actions: {
    shuffle,
    confirm,
    random(context) {
      shuffle(context);
      return confirm(context);
    },
  },
};

/** For an Actor with no Archetype yet, or without one for a new contestant. */
export async function openCreation(actor?: Actor.Implementation): Promise<unknown> {
  const existing = actor && findContestant((await tableFor(arc)).state, holderId(actor));
  const even = POINT_BUDGET / ATTRIBUTES.length;
  const local = {
    actor: existing?.id ?? "",
    name: existing?.name ?? "",
    goal: existing?.system.goal ?? "",
    points: { physical: even, mental: even, social: even, ...existing?.system.points },
    archetype: "",
    catchUp: existing?.type !== "rival",
  };
  const frame = { id: `creation-${local.actor}`, title: "EA.Creation.Title", icon: "fa-user-plus", width: 680 };
  return openWindow(screen, { ...frame, height: 684 }, local);
}
