import { t } from "../../../foundry/text";
import { find } from "../../../rules/engine/schema";
import { tableFor } from "../../../table/game";
import { say } from "../../../table/words";
import { button } from "../../../ui/shared/buttons";
import { give } from "../../../ui/shared/give";
import type { Screen } from "../../../ui/shared/screen";
import { openWindow } from "../../../ui/shared/windows";
import { range } from "../../common/rules/lists";
import { chanceRow } from "../../common/ui/chances";
import { privacyNote } from "../../common/ui/dialog";
import { optionsOf } from "../../common/ui/views";
import { stressProfile } from "..";
import { challengesTo, diceOf } from "../rules/checks";
import { chanceToWin } from "../rules/dice";
import type { StressCommand } from "../rules/game";
import { TRAITS, type State } from "../rules/schema";
import { archetypeName, isSpent, notchesOf, profileOf, stageOf, traitName, traitsOf } from "../rules/stress";
import { profilesSeenBy, type StressContext } from "./views";

/** With `check`, the profile is answering that check of `challenger`'s. */
interface Preset {
  actor: string;
  challenger?: string;
  check?: string;
}

interface Local extends Preset {
  first?: boolean;
  second?: boolean;
  inCharacter?: boolean;
  against?: string;
  stakes?: string;
}

function commandFor({ actor, challenger = "", check, against, stakes, inCharacter, ...ticked }: Local): StressCommand {
  const approach = { actor, inCharacter, traits: TRAITS.filter((trait) => ticked[trait]) };
  return check
    ? { type: "meetCheck", challenger, check, ...approach }
    : { type: "stressCheck", against, stakes, ...approach };
}

const answered = (state: State, local: Local) => challengesTo(state, local.actor).find(({ id }) => id === local.check);

function view(context: StressContext<Local>) {
  const { table, state, local } = context;
  const profile = profileOf(state, local.actor);
  const helps = [
    ...traitsOf(profile).map((name) => ({ name, label: say(traitName(profile, name)), ticked: !!local[name] })),
    {
      name: "inCharacter",
      label: t("EA.Stress.ActingOut", { archetype: say(archetypeName(profile)) }),
      ticked: !!local.inCharacter,
    },
  ];
  const dice = 1 + helps.filter(({ ticked }) => ticked).length;
  const challenge = answered(state, local);
  const rival = find(state.actors, local.against ?? "");
  // A profile that has yet to answer may bring any number of its dice.
  const facing = rival ? range(1, stageOf(rival).traits + 2) : [challenge ? diceOf(challenge.own) : 1];
  const keepHighest = challenge?.keepHighest ?? state.settings.keepHighest;
  const { scene } = state.board.system;
  const label = rival ? t("EA.Stress.Challenge", { name: rival.name }) : t("EA.Check.Roll", { count: dice });
  return {
    name: profile.name,
    scene,
    title: t(`EA.Stress.Scene.${scene}`),
    risk: t(`EA.Stress.${scene === "critical" && notchesOf(profile) === 1 ? "LastNotch" : `Stakes.${scene}`}`),
    dice: t("EA.Check.Dice", { count: dice }),
    helps,
    challenge: challenge && { name: challenge.own.name, stakes: challenge.stakes },
    rivals: optionsOf(
      profilesSeenBy(context).filter((each) => each !== profile && !isSpent(each)),
      local.against,
    ),
    chances: facing.map((count) => chanceRow(t("EA.Stress.Beats", { count }), chanceToWin(dice, count, keepHighest))),
    privacy: challenge
      ? privacyNote(context, [], "contest")
      : privacyNote(context, rival ? [profile, rival] : [profile], rival ? "contest" : "blind"),
    roll: button(table, commandFor(local), label, { tone: "primary", icon: "fa-dice" }),
  };
}

const screen: Screen<Local, State, StressCommand> = {
  game: stressProfile,
  closeOnCommand: true,
  isOver: ({ state, local }) => !find(state.actors, local.actor) || (!!local.check && !answered(state, local)),
  parts: { roll: { template: "systems/elimination-arc/templates/guests/stress-profile/dialog.hbs", view } },
};

/** Opens the dialog, or with `skipDialog` rolls the one plain die. */
export async function startCheck(preset: Preset, skipDialog: boolean): Promise<unknown> {
  if (skipDialog) return give(await tableFor(stressProfile), commandFor(preset));
  const frame = { id: `stress-${preset.actor}`, title: "EA.Stress.Check", icon: "fa-dice", width: 420 };
  return openWindow(screen, frame, preset);
}
