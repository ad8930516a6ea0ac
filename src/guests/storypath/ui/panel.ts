/** What the table shares: Momentum, and one section for each mode of play. */
import { t } from "../../../foundry/text";
import { find, inOrder } from "../../../rules/engine/schema";
import { owns } from "../../../rules/engine/world";
import { say } from "../../../table/words";
import { button, offer } from "../../../ui/shared/buttons";
import { range } from "../../common/rules/lists";
import { choicesFor } from "../../common/ui/dialog";
import { guestPanel } from "../../common/ui/panel";
import { isKnown, labelled, optionsOf, pips, quietIcon } from "../../common/ui/views";
import { storypath } from "..";
import { isHero } from "../rules/characters";
import type { StorypathCommand } from "../rules/game";
import { boxesOf, isTakenOut } from "../rules/health";
import { actingIn, lineupOf, sideOf, slotsOf } from "../rules/initiative";
import { attitudeOf, levelName, MAX_SCOPE } from "../rules/intrigue";
import { MAX_MOMENTUM, momentumOf } from "../rules/momentum";
import type { Character, Favour, State, Task } from "../rules/schema";
import { coreClues, MAX_STEPS, statusOf } from "../rules/tasks";
import { castOf, commandText, nameFor, OPTIONS, presetFor, rollActions } from "./views";
import { submit, TURN, turnView, type PathContext } from "./views";

interface Local {
  mode: string;
  task: { name: string; needed: string; intervals: string };
  favour: { asker: string; target: string; what: string; scope: string };
}

type PanelContext = PathContext<Local>;

const CLEAR = quietIcon("fa-trash");

function momentumView({ state, table }: PanelContext) {
  const held = momentumOf(state);
  const nudge = (by: number, label: string, icon: string) =>
    offer(table, { type: "setMomentum", momentum: held + by }, t(label), quietIcon(icon));
  return {
    held,
    pips: pips(held, MAX_MOMENTUM),
    buttons: [
      nudge(-1, "EA.Storypath.LessMomentum", "fa-minus"),
      nudge(1, "EA.Storypath.MoreMomentum", "fa-plus"),
      offer(table, { type: "endArc" }, t("EA.Storypath.EndArc")),
    ],
  };
}

function actionView(context: PanelContext) {
  const { state, user } = context;
  const { done, coming, out } = lineupOf(state);
  const { round } = state.board.system.fight;
  const [slots, acting] = [slotsOf(state), actingIn(state)];
  const statusFor = (each: Character) =>
    isTakenOut(each) ? "out" : done.includes(each) ? "done" : each === acting ? "acting" : "waiting";
  return {
    title: round ? t("EA.Storypath.Round", { round }) : t("EA.Storypath.Aim.initiative"),
    turn: turnView(context),
    slots: [...done, ...coming, ...out].map((each, at) => ({
      name: nameFor(context, each),
      img: isKnown(context, each) ? each.img : storypath.art.storypathCharacter,
      successes: slots[at]?.successes,
      side: t(`EA.Storypath.Side.${sideOf(each)}`),
      status: statusFor(each),
      statusText: t(`EA.Storypath.Status.${statusFor(each)}`),
      stress:
        (isHero(each) || owns(user, each)) &&
        t("EA.Storypath.StressTally", { count: each.system.stress, max: boxesOf(each) }),
    })),
  };
}

function attemptsView({ table }: PanelContext, task: Task, character: Character) {
  const { id: actor, name, items } = character;
  const acted = find(task.acted, actor);
  const mayRoll = acted === "contact" || (!acted && statusOf(task) === "open");
  if (!mayRoll) return [];
  const contacts = Object.values(items)
    .filter(({ type }) => type === "storypathPath")
    .flatMap(({ id: item, name: path }) => {
      const label = t("EA.Storypath.Task.Contact", { path });
      return offer(table, { type: "callContact", actor, task: task.id, item }, label, { icon: "fa-phone" }) ?? [];
    });
  const preset = presetFor({ actor, aim: "task", subject: task.id, label: task.name.slice(0, 80), difficulty: 2 });
  return [{ label: t(acted ? "EA.Storypath.Task.Press" : "EA.Storypath.Task.Roll", { name }), preset, contacts }];
}

function taskView(context: PanelContext, task: Task) {
  const { table, user } = context;
  const { id, name, needed, interval, intervals } = task;
  const status = statusOf(task);
  const own = castOf(context).filter((each) => isHero(each) && owns(user, each) && !isTakenOut(each));
  return {
    ...{ id, name, status },
    statusText: t(`EA.Storypath.Task.Status.${status}`, { interval, intervals }),
    tally: t("EA.Storypath.Task.Tally", { found: coreClues(task), needed }),
    pips: pips(coreClues(task), needed),
    clues: inOrder(task.clues).map(({ id: clue, core, by, note }) => ({
      note,
      label: t(core ? "EA.Storypath.Task.Core" : "EA.Storypath.Task.Other", { name: by }),
      command: commandText({ type: "noteClue", task: id, clue }),
    })),
    attempts: own.flatMap((each) => attemptsView(context, task, each)),
    next: offer(table, { type: "nextInterval", task: id }, t("EA.Storypath.Task.EndInterval")),
    drop: offer(table, { type: "dropTask", task: id }, t("EA.Storypath.Remove", { name }), CLEAR),
  };
}

function proceduralView(context: PanelContext) {
  const { state, user, local } = context;
  return {
    tasks: inOrder(state.board.system.tasks).map((task) => taskView(context, task)),
    max: MAX_STEPS,
    start: user.isHost && commandText({ type: "startTask", ...local.task }),
  };
}

const levels = (from: number) =>
  range(from, MAX_SCOPE).map((level) => ({ id: String(level), name: say(levelName(level)) }));

function favourView({ state, table, user }: PanelContext, favour: Favour) {
  const { id, what, scope, known, granted } = favour;
  const [asker, target] = [find(state.actors, favour.asker), find(state.actors, favour.target)];
  const isOpen = granted === null && asker && target;
  const on = { actor: favour.asker, subject: id };
  const gone = t("EA.Guests.Unseen");
  return {
    ...{ id, what },
    title: t("EA.Storypath.Favour.Wants", { name: asker?.name ?? gone, other: target?.name ?? gone }),
    scope: say(levelName(scope)),
    attitude: known === null ? t("EA.Storypath.Favour.Unread") : say(levelName(known)),
    verdict: granted !== null && t(granted ? "EA.Storypath.Favour.Granted" : "EA.Storypath.Favour.Refused"),
    secret: user.isHost &&
      isOpen && {
        command: commandText({ type: "setAttitude", asker: asker.id, target: target.id }),
        levels: optionsOf(levels(0), attitudeOf(state, favour)),
      },
    moves: isOpen &&
      owns(user, asker) && {
        read: presetFor({ ...on, aim: "read" }),
        sway: presetFor({ ...on, aim: "sway", contested: true }),
        ask: button(table, { type: "askFavour", actor: asker.id, favour: id }, t("EA.Storypath.Favour.Ask")),
      },
    drop: offer(table, { type: "dropFavour", favour: id }, t("EA.Storypath.Remove", { name: what }), CLEAR),
  };
}

function favourForm(context: PanelContext) {
  const { local } = context;
  const cast = castOf(context);
  const chosen = (id: string, hero: boolean) =>
    (cast.find((each) => each.id === id) ?? cast.find((each) => isHero(each) === hero) ?? cast[0])?.id;
  const [asker, target] = [chosen(local.favour.asker, true), chosen(local.favour.target, false)];
  if (!asker || !target) return null;
  const command = { type: "weighFavour", ...local.favour, asker, target } as const;
  return {
    askers: optionsOf(cast, asker),
    targets: optionsOf(cast, target),
    scopes: optionsOf(levels(1), local.favour.scope),
    add: commandText(command),
  };
}

const intrigueView = (context: PanelContext) => ({
  favours: inOrder(context.state.board.system.favours).map((favour) => favourView(context, favour)),
  form: context.user.isHost && favourForm(context),
});

const MODES = {
  action: { template: "systems/elimination-arc/templates/guests/storypath/action.hbs", view: actionView },
  procedural: { template: "systems/elimination-arc/templates/guests/storypath/procedural.hbs", view: proceduralView },
  intrigue: { template: "systems/elimination-arc/templates/guests/storypath/intrigue.hbs", view: intrigueView },
};

function view(context: PanelContext) {
  const { mode } = context.local;
  const shown = find(MODES, mode) ?? MODES.action;
  const labels = labelled("EA.Storypath.Mode", Object.keys(MODES));
  return {
    momentum: momentumView(context),
    modes: choicesFor("mode", mode, labels),
    template: shown.template,
    body: { uid: context.uid, local: context.local, ...shown.view(context) },
  };
}

export const panel = guestPanel<Local, State, StorypathCommand>({
  game: storypath,
  local: () => ({
    mode: "action",
    task: { name: "", needed: "2", intervals: "3" },
    favour: { asker: "", target: "", what: "", scope: "3" },
  }),
  partials: [TURN, OPTIONS, ...Object.values(MODES).map(({ template }) => template)],
  parts: { table: { template: "systems/elimination-arc/templates/guests/storypath/panel.hbs", view } },
  actions: { ...rollActions, submit },
});
