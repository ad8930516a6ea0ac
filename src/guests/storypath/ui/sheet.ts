import { t } from "../../../foundry/text";
import { inOrder } from "../../../rules/engine/schema";
import { say } from "../../../table/words";
import { offer } from "../../../ui/shared/buttons";
import { tabsView } from "../../../ui/shared/tabs";
import { actorOn, enrichOn, guestSheet, questionsOn } from "../../common/ui/sheet";
import { isKnown, optionsOf, quietIcon } from "../../common/ui/views";
import { storypath } from "..";
import { isHero, skillsOf } from "../rules/characters";
import { readRoll } from "../rules/dice";
import { MAX_EDIT } from "../rules/editing";
import type { StorypathCommand } from "../rules/game";
import { boxesOf, defenseOf, injuryName, injuryTrack, isTakenOut } from "../rules/health";
import { sideOf, slotsOf } from "../rules/initiative";
import { ATTRIBUTES, BANDS } from "../rules/item-schema";
import { inspirationOf } from "../rules/items";
import { momentumOf } from "../rules/momentum";
import { bandName, rangeBetween } from "../rules/ranges";
import { MAX_DOTS, ROLES, type Character, type State } from "../rules/schema";
import { dropItem, itemsView, writeItem, type SheetContext } from "./sheet-items";
import { amountText, arenaOf, attributeName, commandText, nameFor, OPTIONS, presetFor } from "./views";
import { rollActions, submit, TURN, turnView } from "./views";

const REMOVE = quietIcon("fa-xmark");

function headerView(context: SheetContext) {
  const character = actorOn(context);
  const { id: actor, name, img, system } = character;
  return {
    name,
    img,
    stats: [
      { key: "momentum", label: t("EA.Storypath.Momentum"), value: momentumOf(context.state) },
      { key: "defense", label: t("EA.Storypath.Defense"), value: defenseOf(character) },
      { key: "scale", label: t("EA.Storypath.Scale"), value: system.scale },
      { key: "inspiration", label: t("EA.Storypath.Inspiration"), value: inspirationOf(context.state, character) },
    ].filter(({ key }) => key !== "inspiration" || system.inspiration),
    attack: context.app.isEditable && !isTakenOut(character) && presetFor({ actor, aim: "attack" }),
  };
}

function alertsView(context: SheetContext) {
  const { state, table, app } = context;
  const character = actorOn(context);
  const { id: actor, name, system } = character;
  const turn = turnView(context);
  const contests = Object.values(app.isEditable ? state.actors : {}).flatMap((other) =>
    Object.values(other.system.rolls)
      .filter((roll) => roll.opponent === actor && roll.period === state.board.system.session)
      .filter((roll) => readRoll(roll).outcome === "open")
      .map((roll) => ({
        text: t("EA.Storypath.Contests", { name: nameFor(context, other) }),
        preset: presetFor({ actor, aim: "answer", opponent: other.id, subject: roll.id }),
      })),
  );
  return {
    out: isTakenOut(character) && t("EA.Storypath.IsTakenOut", { name }),
    turn: turn?.actor === actor && turn,
    questions: questionsOn(context, character),
    contests,
    setups: inOrder(system.setups).map((setup) => {
      const source = say(setup.source);
      const label = t("EA.Storypath.Remove", { name: source });
      return {
        text: t("EA.Storypath.Pair", { label: source, value: amountText(setup) }),
        drop: offer(table, { type: "dropSetup", actor, setup: setup.id }, label, REMOVE),
      };
    }),
  };
}

function healthView({ table, user }: SheetContext, character: Character) {
  const { id: actor, system } = character;
  const max = boxesOf(character);
  return {
    tally: t("EA.Storypath.Tally", { count: Math.min(system.stress, max), max }),
    boxes: Array.from({ length: max }, (_, at) => {
      const stress = at + 1 === system.stress ? at : at + 1;
      const command = commandText({ type: "setStress", actor, stress });
      return { command, full: at < system.stress, label: t("EA.Storypath.Box", { number: at + 1 }) };
    }),
    harm: user.isHost && !isTakenOut(character) && commandText({ type: "harm", actor }),
    injuries: injuryTrack(character).map(({ severity, injury }) => {
      if (!injury) return { severity };
      const label = t("EA.Storypath.Heal", { injury: say(injuryName(injury)) });
      const heal = offer(table, { type: "healInjury", actor, injury: injury.id }, label, REMOVE);
      return { severity, name: injury.name || t("EA.Storypath.Injured"), heal };
    }),
  };
}

function rangesView(context: SheetContext, character: Character) {
  const rollers = slotsOf(context.state).map(({ roller }) => roller);
  const bands = BANDS.map((id) => ({ id, name: say(bandName(id)) }));
  return (rollers.includes(character) ? rollers : [])
    .filter((other) => sideOf(other) !== sideOf(character) && !isTakenOut(other) && isKnown(context, other))
    .map((other) => ({
      name: other.name,
      command: commandText({ type: "move", actor: character.id, other: other.id }),
      bands: optionsOf(bands, rangeBetween(context.state, character, other)),
    }));
}

function playView(context: SheetContext) {
  const { local, app } = context;
  const character = actorOn(context);
  const { id: actor, system } = character;
  const proposal = { type: "proposeEdit", actor, twist: local.twist, cost: local.cost } as const;
  return {
    health: healthView(context, character),
    ranges: rangesView(context, character),
    maxDots: MAX_DOTS,
    arenas: ["mental", "physical", "social"].map((arena) => ({
      arena,
      label: t(`EA.Attribute.${arena}`),
      attributes: ATTRIBUTES.filter((attribute) => arenaOf(attribute) === arena).map((attribute, at) => ({
        attribute,
        name: attributeName(attribute),
        approach: t(`EA.Storypath.Approach.${String(at)}`),
        value: system.attributes[attribute],
        preset: presetFor({ actor, attribute }),
      })),
    })),
    skills: skillsOf(character).map(({ key: skill, name, dots, specialties }) => ({
      name: say(name),
      dots,
      specialties: specialties.join(", "),
      preset: presetFor({ actor, skill }),
      command: commandText({ type: "setSkill", actor, skill }),
    })),
    edit: app.isEditable &&
      isHero(character) &&
      system.inspiration > 0 && {
        max: MAX_EDIT,
        propose: commandText(proposal),
      },
  };
}

async function profileView(context: SheetContext) {
  const character = actorOn(context);
  const { id: actor, system } = character;
  const number = (path: string, label: string, value: number, min: number, max: number) => ({
    ...{ path, value, min, max },
    label: t(label),
  });
  return {
    roles: optionsOf(
      ROLES.map((id) => ({ id, name: t(`EA.Storypath.Role.${id}`) })),
      system.role,
    ),
    reaction: {
      skills: optionsOf(
        skillsOf(character).map(({ key, name }) => ({ id: key, name: say(name) })),
        system.reaction.skill,
      ),
      attributes: optionsOf(
        ATTRIBUTES.map((id) => ({ id, name: attributeName(id) })),
        system.reaction.attribute,
      ),
    },
    mighty: system.mighty,
    numbers: [
      number("vitality", "EA.Storypath.Vitality", system.vitality, 1, 60),
      number("defenses.closeCombat", "EA.Storypath.CloseDefense", system.defenses.closeCombat, 0, 20),
      number("defenses.dodge", "EA.Storypath.DodgeDefense", system.defenses.dodge, 0, 20),
      number("scale", "EA.Storypath.Scale", system.scale, 0, 10),
      number("inspiration", "EA.Storypath.Inspiration", system.inspiration, 0, 10),
    ],
    skills: skillsOf(character).map(({ key: skill, name, written }) => ({
      name: say(name),
      written,
      command: commandText({ type: "setSkill", actor, skill }),
      drop: context.app.isEditable && {
        ...REMOVE,
        label: t("EA.Storypath.Remove", { name: say(name) }),
        command: commandText({ type: "dropSkill", actor, skill }),
      },
    })),
    addSkill: commandText({ type: "addSkill", actor }),
    biography: system.biography,
    enriched: await enrichOn(context, system.biography),
  };
}

const TABS = ["play", "items", "profile"].map((id) => ({ id, label: `EA.Storypath.Tab.${id}` }));

export const sheet = guestSheet<SheetContext["local"], State, StorypathCommand>({
  game: storypath,
  local: () => ({ tab: "play", twist: "", cost: "1" }),
  partials: [TURN, OPTIONS],
  parts: {
    header: { template: "systems/elimination-arc/templates/guests/storypath/header.hbs", view: headerView },
    alerts: { template: "systems/elimination-arc/templates/guests/storypath/alerts.hbs", view: alertsView },
    tabs: {
      template: "systems/elimination-arc/templates/shared/tabs.hbs",
      view: ({ local }) => ({ tabs: tabsView(TABS, local.tab) }),
    },
    play: { tab: "play", template: "systems/elimination-arc/templates/guests/storypath/play.hbs", view: playView },
    items: { tab: "items", template: "systems/elimination-arc/templates/guests/storypath/items.hbs", view: itemsView },
    // Always drawn, so that changing tabs loses no unsaved biography.
    profile: { template: "systems/elimination-arc/templates/guests/storypath/profile.hbs", view: profileView },
  },
  actions: { ...rollActions, submit, writeItem },
  drop: dropItem,
});
