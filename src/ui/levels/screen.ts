/** Level-ups, changes of Archetype and the Host's own way. The choice stays in the window until it is confirmed. */
import { listed, t } from "../../foundry/text";
import { planChange } from "../../rules/archetypes/change";
import { archetypesOf, featuresOf } from "../../rules/archetypes/held";
import { assertMixes, featuresBetween, heldArchetype, isUndecided, levelIn } from "../../rules/archetypes/levels";
import { MAX_LEVEL } from "../../rules/archetypes/schema";
import { refusalOf } from "../../rules/engine/text";
import { owns } from "../../rules/engine/world";
import { contestantOf, findContestant, type Archetype, type Contestant, type State } from "../../rules/state";
import { arc } from "../../table/arc";
import { button } from "../shared/buttons";
import type { ArcTable } from "../shared/context";
import { give } from "../shared/give";
import type { Screen, ScreenContext } from "../shared/screen";
import { tabsView } from "../shared/tabs";
import { openWindow } from "../shared/windows";
import { archetypeCard, archetypesFor, CARDS_PARTIAL, featuresView } from "./views";

interface Local {
  actor: string;
  tab: string;
  /** The key of the card that is chosen. */
  archetype: string;
  /** The key of the Archetype that a change leaves. */
  from: string;
}
type Ctx = ScreenContext<Local>;

const TEMPLATE = "systems/elimination-arc/templates/levels/choose.hbs";
const namesOf = (items: { name: string }[]) => listed(items.map(({ name }) => name));

/** The card of an Archetype that would go to `level`, with the features that this brings. */
function stepCard(state: State, actor: Contestant, archetype: Archetype, level: number, chosen: string) {
  const { key } = archetype.system;
  const from = levelIn(actor, key);
  const card = { ...archetypeCard(archetype, chosen), held: from > 0 };
  if (from === MAX_LEVEL) return { ...card, note: t("EA.Level.Highest"), isFull: true };
  const gained = featuresBetween(state, key, from, level);
  const note = t(from ? "EA.Level.Step" : "EA.Level.New", { from, to: level });
  return { ...card, note, text: namesOf(gained) || (from ? t("EA.Level.Nothing") : card.text) };
}

async function gainsView(state: State, actor: Contestant, key: string, level: number) {
  const later = featuresBetween(state, key, level, MAX_LEVEL);
  const next = later.filter(({ system }) => system.level === later[0]?.system.level);
  return {
    features: await featuresView(featuresBetween(state, key, levelIn(actor, key), level)),
    next: next[0] && t("EA.Level.Next", { features: namesOf(next), level: next[0].system.level }),
  };
}

async function levelUpView({ table, state, local }: Ctx) {
  const actor = contestantOf(state, local.actor);
  const options = archetypesFor(state, actor).filter(
    (each) => levelIn(actor, each.system.key) || !refusalOf(() => assertMixes(each, archetypesOf(actor))),
  );
  const chosen = options.find(({ system }) => system.key === local.archetype);
  const level = levelIn(actor, local.archetype) + 1;
  const count = actor.system.levelsWaiting;
  const command = { type: "levelUp", actor: actor.id, archetype: local.archetype, level } as const;
  const label = t("EA.Level.Confirm", { archetype: chosen?.name ?? "", level });
  return {
    hints: [count ? t("EA.Level.WaitingHint", { count }) : t("EA.Level.NoneWaiting")],
    cards: options.map((each) => stepCard(state, actor, each, levelIn(actor, each.system.key) + 1, local.archetype)),
    ...(chosen && (await gainsView(state, actor, local.archetype, level))),
    confirm: chosen && button(table, command, label, { tone: "primary" }),
  };
}

async function changeView({ table, state, user, local }: Ctx) {
  const actor = contestantOf(state, local.actor);
  const held = archetypesOf(actor);
  const left = heldArchetype(actor, local.from) ?? held[0];
  if (!left) return { hints: [t("EA.Level.Pick")] };
  const from = left.system.key;
  const options = archetypesFor(state, actor).flatMap((archetype) => {
    const move = { from, to: archetype.system.key };
    return refusalOf(() => planChange(state, actor, move)) ? [] : { archetype, ...planChange(state, actor, move) };
  });
  const plan = options.find(({ archetype }) => archetype.system.key === local.archetype);
  const lost = featuresOf(actor).filter(({ system }) => system.archetype === from);
  const command = { type: "changeArchetype", actor: actor.id, from, to: local.archetype } as const;
  const label =
    plan && (plan.isFree || user.isHost)
      ? t("EA.Level.Change.Confirm", { archetype: plan.archetype.name, level: plan.level })
      : t("EA.Level.Change.Ask");
  return {
    leaving:
      held.length > 1 &&
      held.map(({ name, system }) => ({
        label: t("EA.Level.Of", { archetype: name, level: system.level }),
        pressed: system.key === from,
        set: JSON.stringify({ from: system.key }),
      })),
    hints: [
      t(left.system.undecided ? "EA.Level.Change.Free" : "EA.Level.Change.Hint", { archetype: left.name }),
      lost.length > 0 && t("EA.Level.Change.Loses", { features: namesOf(lost) }),
      !!plan?.surplus && t("EA.Level.Change.Surplus", { count: plan.surplus }),
    ].filter(Boolean),
    cards: options.map(({ archetype, level }) => stepCard(state, actor, archetype, level, local.archetype)),
    ...(plan && (await gainsView(state, actor, local.archetype, plan.level))),
    confirm: plan && button(table, command, label, { tone: "primary" }),
  };
}

function hostView({ table, state, local }: Ctx) {
  const actor = contestantOf(state, local.actor);
  const ids = { actor: actor.id };
  return {
    waiting: t("EA.Level.WaitingHint", { count: actor.system.levelsWaiting }),
    grants: [
      button(table, { type: "giveLevel", ...ids }, t("EA.Level.Host.Give"), { icon: "fa-plus" }),
      button(table, { type: "takeBackLevel", ...ids }, t("EA.Level.Host.TakeBack"), { icon: "fa-minus" }),
    ],
    max: MAX_LEVEL,
    // By name, so that a box does not move when its level changes.
    levels: archetypesFor(state, actor)
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ name, system: { key } }) => ({
        name,
        level: levelIn(actor, key),
        label: t("EA.Level.Host.Set", { archetype: name }),
        command: JSON.stringify({ type: "setArchetypeLevel", ...ids, archetype: key }),
      })),
    features: featuresOf(actor).map(({ id, name }) => ({
      name,
      remove: button(table, { type: "removeFeature", ...ids, item: id }, t("EA.Level.Host.Remove", { feature: name }), {
        icon: "fa-xmark",
        iconOnly: true,
        tone: "quiet",
      }),
    })),
  };
}

const screen: Screen<Local> = {
  game: arc,
  help: () => "contestants",
  isOver: ({ state, local }) => !findContestant(state, local.actor),
  partials: [CARDS_PARTIAL],
  parts: {
    header: {
      template: "systems/elimination-arc/templates/levels/header.hbs",
      view({ state, local }) {
        const actor = contestantOf(state, local.actor);
        const held = archetypesOf(actor).map(({ name, system: { level } }) =>
          t("EA.Level.Of", { archetype: name, level }),
        );
        return { name: actor.name, held: held.join(" · ") };
      },
    },
    tabs: {
      template: "systems/elimination-arc/templates/shared/tabs.hbs",
      view({ user, local }) {
        const ids = ["up", "change", ...(user.isHost ? ["host"] : [])];
        const tabs = ids.map((id) => ({ id, label: `EA.Level.Mode.${id}` }));
        return { tabs: tabsView(tabs, local.tab) };
      },
    },
    up: { tab: "up", template: TEMPLATE, view: levelUpView },
    change: { tab: "change", template: TEMPLATE, view: changeView },
    host: { tab: "host", template: "systems/elimination-arc/templates/levels/host.hbs", view: hostView },
  },
  actions: {
    /** The window stays for the next level, if one waits. */
    async confirm({ app, table, local }, { dataset: { gives = "" } }) {
      if (!(await give(table, JSON.parse(gives) as Parameters<ArcTable["run"]>[0])).ok) return undefined;
      local.archetype = "";
      const more = local.tab === "up" && findContestant(table.state, local.actor)?.system.levelsWaiting;
      return more ? undefined : app.close();
    },
  },
};

export function openLevels({ state, user }: Pick<ArcTable, "state" | "user">, actorId: string, archetype = "") {
  const actor = contestantOf(state, actorId);
  const wouldMix = isUndecided(actor) && !!archetype && !levelIn(actor, archetype);
  const idle = user.isHost && !archetype ? "host" : isUndecided(actor) || archetype ? "change" : "up";
  const tab = actor.system.levelsWaiting && !wouldMix ? "up" : idle;
  const title = t("EA.Level.Open", { name: actor.name });
  const frame = { id: `levels-${actorId}`, title, icon: "fa-angles-up", width: 600, height: 660 };
  return openWindow(screen, frame, { actor: actorId, tab, archetype, from: "" });
}

/** The Host's drop adds a level at once. A player's opens the window on that choice. */
export function dropArchetype(table: ArcTable, actor: Contestant, archetype: string): Promise<unknown> {
  const step = { actor: actor.id, archetype, level: levelIn(actor, archetype) + 1 };
  const levelUp = { type: "levelUp", ...step } as const;
  const isFirst = !archetypesOf(actor).length;
  if (isFirst || !owns(table.user, actor) || !Object.hasOwn(table.state.library.archetype, archetype))
    return give(table, levelUp);
  const bypass = { type: "setArchetypeLevel", ...step } as const;
  const direct = [levelUp, bypass].find((command) => table.user.isHost && !table.refusal(command));
  return direct ? give(table, direct) : openLevels(table, actor.id, archetype);
}
