/** The one dialog for every d20 roll. */
import { t } from "../../../foundry/text";
import { targetedIds } from "../../../foundry/tokens";
import { find } from "../../../rules/engine/schema";
import { refusalOf, refuse } from "../../../rules/engine/text";
import { tableFor } from "../../../table/game";
import { say } from "../../../table/words";
import { button } from "../../../ui/shared/buttons";
import { give } from "../../../ui/shared/give";
import type { Screen } from "../../../ui/shared/screen";
import { openWindow } from "../../../ui/shared/windows";
import { choicesFor, privacyNote } from "../../common/ui/dialog";
import { labelled } from "../../common/ui/views";
import { deathmatch } from "..";
import { MAX_BONUS, MAX_DC } from "../rules/d20";
import { fighterOf } from "../rules/fighters";
import type { DeathmatchCommand } from "../rules/game";
import { MAX_DICE, MODES, type Fighter, type State } from "../rules/schema";
import { commandFor, DIE_CHOICES, intentOf, targetsFor, type Intent, type Local, type Preset } from "./intents";
import { termsView, type MatchContext } from "./views";

const addedView = ({ items }: Fighter, local: Local) => ({
  boosts: Object.values(items).flatMap((item) =>
    item.type === "deathmatchBoost"
      ? {
          id: item.id,
          name: item.name,
          dice: String(item.system.dice) + item.system.die,
          ticked: !!local.ticked?.[item.id],
        }
      : [],
  ),
  dice: DIE_CHOICES.map((die) => ({ die, selected: die === local.extraDie })),
  max: MAX_DICE,
});

function view(context: MatchContext<Local>) {
  const { table, state, local } = context;
  const fighter = fighterOf(state, local.actor);
  const intent = intentOf(context) ?? refuse("EA.Deathmatch.Refusal.NoSway");
  if (local.type === "socialRoll" && !local.target) refuse("EA.Deathmatch.Refusal.Alone");
  // While a box holds something unusable there are no odds, and the button says why.
  const worked: ReturnType<Intent["work"]>[] = [];
  refusalOf(() => worked.push(intent.work()));
  const { setup, ...shown } = worked[0] ?? {};
  const modes = labelled("EA.Deathmatch.Mode", MODES);
  const picks = [...intent.picks, { name: "mode", label: t("EA.Deathmatch.Situation"), options: modes }];
  const target = find(state.actors, local.target ?? "");
  const isSocial = local.type === "socialRoll" || local.type === "resist";
  const price = intent.costs ? t("EA.Deathmatch.Price", { count: fighter.system.spheres }) : "";
  return {
    ...shown,
    name: fighter.name,
    title: setup ? say(setup.label) : t("EA.Deathmatch.Roll"),
    picks: picks.map(({ options, ...pick }) => {
      const chosen = (local as Record<string, unknown>)[pick.name];
      const list = Object.entries(options).map(([value, label]) => ({ value, label, selected: value === chosen }));
      return { ...pick, list, choices: choicesFor(pick.name, chosen, options) };
    }),
    maxBonus: MAX_BONUS,
    maxDC: local.type === "rollTest" && MAX_DC,
    added: local.type === "attack" && addedView(fighter, local),
    modifiers: setup && termsView(setup),
    tired: setup && setup.mode !== local.mode && t(`EA.Deathmatch.Tired.${setup.mode}`),
    privacy: privacyNote(context, [fighter, ...(target ? [target] : [])], isSocial ? "contest" : "blind"),
    roll: button(table, commandFor(local), t("EA.Deathmatch.Roll"), { tone: "primary", icon: "fa-dice-d20", price }),
  };
}

const screen: Screen<Local, State, DeathmatchCommand> = {
  game: deathmatch,
  closeOnCommand: true,
  isOver: ({ state, local }) => !find(state.actors, local.actor),
  parts: { roll: { template: "systems/elimination-arc/templates/guests/deathmatch/dialog.hbs", view } },
};

/** Opens the dialog on this user's targeted token. `skipDialog` rolls at once, unless the roll would cost a Fate Sphere. */
export async function startRoll(preset: Preset, skipDialog: boolean): Promise<unknown> {
  const table = await tableFor(deathmatch);
  const targets = preset.type === "attack" || preset.type === "socialRoll" ? targetsFor(table, preset) : [];
  const aimedAt = targets.find(({ id }) => targetedIds().includes(id));
  const target = (aimedAt ?? (preset.type === "socialRoll" ? targets[0] : undefined))?.id ?? "";
  if (skipDialog && (preset.type === "rollTest" || preset.type === "attack"))
    return give(table, commandFor({ ...preset, target }));
  const frame = { id: `d20-${preset.actor}`, title: "EA.Deathmatch.Roll", icon: "fa-dice-d20", width: 420 };
  return openWindow(screen, frame, { ...preset, mode: "normal", ability: "cha", extraDie: "d6", target });
}
