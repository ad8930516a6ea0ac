import * as v from "valibot";
import { t } from "../../foundry/text";
import { attributeName } from "../../rules/attributes";
import { isSealedByHand } from "../../rules/challenges/rolls";
import { circumstanceOf, circumstancesOffered, has, poolSize, setUp, type Setup } from "../../rules/check/modifiers";
import { purposeKind } from "../../rules/check/purposes";
import { MAX_DIFFICULTY } from "../../rules/check/read";
import { allowsConversion, oddsFor } from "../../rules/check/result";
import { assertPool, intentInput } from "../../rules/check/roll";
import { destinyOf } from "../../rules/contestants/destiny";
import { refusalOf } from "../../rules/engine/text";
import type { ArcCommand } from "../../rules/game";
import { contestantOf, findContestant } from "../../rules/state";
import { arc } from "../../table/arc";
import { currentAudience } from "../../table/audience";
import { tableFor } from "../../table/game";
import { say } from "../../table/words";
import { boostsView } from "../features/boosts";
import { button } from "../shared/buttons";
import { give } from "../shared/give";
import type { Screen, ScreenContext } from "../shared/screen";
import { openWindow } from "../shared/windows";
import { modifiersView, modifierText, oddsRow } from "./views";

export type RollCommand = Extract<ArcCommand, { type: "rollCheck" }>;

/** What a check starts from. */
export type Preset = Omit<RollCommand, "type">;

export const USUAL_DIFFICULTY = 2;
const QUICK_DIFFICULTIES = [1, 2, 3, 4, 5];

interface Local {
  preset: Preset;
  /** As typed, or null when left to the Host. */
  difficulty: string | null;
  destiny: string;
  circumstances: string[];
  features: string[];
}

const commandFor = ({ preset, difficulty, destiny, circumstances, features }: Local): RollCommand => ({
  ...preset,
  type: "rollCheck",
  difficulty,
  destiny,
  circumstances,
  features,
});

function oddsView(setup: Setup) {
  if (setup.difficulty === null)
    return [1, 2, 3].map((difficulty) =>
      oddsRow(t("EA.Odds.AtDifficulty", { difficulty }), oddsFor({ ...setup, difficulty }, 0)),
    );
  const pool = poolSize(setup);
  const rows = [oddsRow(t("EA.Odds.AsRolled"), oddsFor(setup, 0))];
  if (allowsConversion(setup) && pool > 0) rows.push(oddsRow(t("EA.Odds.OneConversion"), oddsFor(setup, 1)));
  if (allowsConversion(setup) && pool > 1) rows.push(oddsRow(t("EA.Odds.AllConversions"), oddsFor(setup, pool)));
  return rows;
}

function view({ table, state, local }: ScreenContext<Local>) {
  const actor = contestantOf(state, local.preset.actor);
  const { attribute } = local.preset;
  const command = commandFor(local);
  // While a box holds something unusable there are no odds, and the button says why.
  let setup = setUp(state, actor, { attribute, difficulty: null, destiny: 0, circumstances: local.circumstances });
  const unusable = refusalOf(() => {
    const typed = setUp(state, actor, v.parse(v.object(intentInput), command));
    assertPool(typed);
    setup = typed;
  });
  const pool = poolSize(setup);
  const held = destinyOf(state, actor);
  const { whisper, blind } = currentAudience();
  const { purpose } = local.preset;
  const isOnAir = !!purpose && !!purposeKind(purpose).onAir;
  const isSet = !!purpose && !!purposeKind(purpose).isSetByHost;
  const given = isSet ? (local.preset.circumstances ?? []).map(circumstanceOf) : [];
  return {
    attribute,
    title: local.preset.label || t("EA.Check.Title", { attribute: say(attributeName(attribute)) }),
    name: actor.name,
    pool,
    poolLabel: t("EA.Check.Dice", { count: pool }),
    // What is played on air also has its Difficulty from the rules.
    fixed: isSet ? (setup.difficulty ?? "?") : isOnAir && local.preset.difficulty,
    maxDifficulty: MAX_DIFFICULTY,
    difficulties: [...QUICK_DIFFICULTIES.map(String), null].map((difficulty) => ({
      label: difficulty ?? t("EA.Check.LeaveOpen"),
      pressed: difficulty === local.difficulty,
      set: JSON.stringify({ difficulty }),
    })),
    held,
    heldLabel: t("EA.Destiny.Held", { count: held }),
    purchases: Array.from({ length: Math.min(held, 5) + 1 }, (_, count) => ({
      label: count,
      pressed: String(count) === local.destiny,
      set: JSON.stringify({ destiny: String(count) }),
    })),
    circumstances: circumstancesOffered(setup).map((circumstance) => ({
      circumstance,
      ticked: local.circumstances.includes(circumstance),
      locked: given.includes(circumstance),
      effects: setup.modifiers
        .filter((each) => each.circumstance === circumstance)
        .map(modifierText)
        .join(", "),
    })),
    boosts: boostsView(state, actor, {
      setup,
      chosen: local.features,
      refusalWith: (features) => table.refusal({ ...command, features }),
    }),
    base: { source: say(attributeName(attribute)), text: t("EA.Check.Dice", { count: setup.base }) },
    modifiers: modifiersView(setup),
    odds: unusable ? null : oddsView(setup),
    privacy:
      blind || has(setup, "blind")
        ? t(!blind && isSealedByHand(setup) ? "EA.Challenge.WillBeHidden" : "EA.Check.WillBeBlind")
        : whisper.length && !isOnAir
          ? t("EA.Check.WillBePrivate")
          : "",
    roll: button(table, command, t("EA.Check.Roll", { count: pool }), { tone: "primary", icon: "fa-dice" }),
  };
}

const screen: Screen<Local> = {
  game: arc,
  help: () => "checks",
  closeOnCommand: true,
  isOver: ({ state, local }) => !findContestant(state, local.preset.actor),
  parts: { roll: { template: "systems/elimination-arc/templates/check/roll-dialog.hbs", view } },
  actions: {
    tick({ local }, { dataset: { circumstance = "" } }) {
      const others = local.circumstances.filter((each) => each !== circumstance);
      local.circumstances = others.length < local.circumstances.length ? others : [...others, circumstance];
    },
  },
};

/** Opens the roll dialog, or with `skipDialog` rolls the check as it is preset. */
export async function startCheck(given: Preset, skipDialog = false): Promise<unknown> {
  const preset = { ...given, difficulty: given.difficulty === undefined ? USUAL_DIFFICULTY : given.difficulty };
  if (skipDialog) return give(await tableFor(arc), { ...preset, type: "rollCheck" });
  const local = {
    preset,
    difficulty: preset.difficulty === null ? null : String(preset.difficulty),
    destiny: String(preset.destiny ?? 0),
    circumstances: (preset.circumstances ?? []).map(circumstanceOf),
    features: preset.features ?? [],
  };
  return openWindow(
    screen,
    { id: `roll-${preset.actor}`, title: "EA.Check.RollTitle", icon: "fa-dice", width: 420 },
    local,
  );
}
