import { t } from "../../../foundry/text";
import { find } from "../../../rules/engine/schema";
import { owns } from "../../../rules/engine/world";
import { say } from "../../../table/words";
import type { Card, CardContext } from "../../../ui/cards/card";
import { button, offer } from "../../../ui/shared/buttons";
import { optionsOf } from "../../common/ui/views";
import { blowOf, evenShares } from "../rules/attacks";
import { isHero } from "../rules/characters";
import { MAX_DIFFICULTY, readRoll } from "../rules/dice";
import type { StorypathCommand } from "../rules/game";
import { momentumOf } from "../rules/momentum";
import { CONSOLATIONS, momentumFor } from "../rules/rolls";
import { rollSchema, type Character, type Roll, type State } from "../rules/schema";
import { stuntsFor, type StuntKind } from "../rules/stunts";
import { arenaOf, attributeName, castOf, commandText, modifiersView, OPTIONS } from "./views";
import { presetFor, rollActions } from "./views";

interface Local {
  /** The Stunt whose form is open. */
  stunt: StuntKind | "";
  target: string;
  note: string;
  shares: Record<string, string>;
}

type RollContext = CardContext<Roll, Local, State, StorypathCommand>;

/** What each Stunt needs to be told. The others are bought with one click. */
const ASKS: Partial<Record<StuntKind, { whom?: "ally" | "opponent" | "path"; note?: true }>> = {
  clue: { note: true },
  enhance: { whom: "ally", note: true },
  complicate: { whom: "opponent", note: true },
  closer: { whom: "opponent" },
  farther: { whom: "opponent" },
  detail: { note: true },
  path: { whom: "path" },
};

function choicesOf(context: RollContext, character: Character, whom: "ally" | "opponent" | "path") {
  if (whom === "path") return Object.values(character.items).filter(({ type }) => type === "storypathPath");
  const isLikely = (each: Character) => Number((isHero(each) === isHero(character)) === (whom === "ally"));
  return castOf(context)
    .filter((each) => whom === "ally" || each.id !== character.id)
    .sort((a, b) => isLikely(b) - isLikely(a));
}

function stuntsView(context: RollContext, character: Character) {
  const { state, table, row, local } = context;
  const { spare } = readRoll(row);
  const buying = { type: "buyStunt", actor: character.id, roll: row.id } as const;
  const stunts = stuntsFor(state, row).flatMap(({ kind, cost }) => {
    const asks = ASKS[kind];
    const choices = asks?.whom && choicesOf(context, character, asks.whom);
    if (cost > spare || choices?.length === 0) return [];
    return [{ kind, asks, choices, label: t(`EA.Storypath.Stunt.${kind}`), price: cost ? String(cost) : "" }];
  });
  if (!stunts.length) return null;
  const open = stunts.find(({ kind, asks }) => asks && kind === local.stunt);
  const target = (open?.choices?.find(({ id }) => id === local.target) ?? open?.choices?.[0])?.id;
  return {
    spare: t("EA.Storypath.Stunt.Spare", { count: spare }),
    direct: stunts.flatMap(({ kind, asks, label, price }) =>
      asks ? [] : (offer(table, { ...buying, stunt: kind }, label, { price, tone: "primary" }) ?? []),
    ),
    asking: stunts
      .filter(({ asks }) => asks)
      .map(({ kind, label, price }) => ({
        ...{ label, price, pressed: kind === open?.kind },
        set: JSON.stringify({ stunt: kind === open?.kind ? "" : kind, target: "", note: "" }),
      })),
    form: open && {
      targets: open.choices && optionsOf(open.choices, target),
      takesNote: open.asks?.note,
      buy: button(table, { ...buying, stunt: open.kind, target, note: local.note }, t("EA.Storypath.Stunt.Buy"), {
        tone: "primary",
        price: open.price,
      }),
    },
  };
}

function strikeView({ state, table, row, local }: RollContext, character: Character) {
  if (row.aim !== "attack" || row.closed || readRoll(row).outcome !== "success") return null;
  const isSplit = row.targets.length > 1;
  const shares = { ...evenShares(row), ...local.shares };
  const command = { type: "strike", actor: character.id, roll: row.id, shares } as const;
  return {
    isSplit,
    rows: row.targets.map(({ id, name, defense }) => {
      const target = find(state.actors, id);
      const blow = target && blowOf(character, target, row, Number(shares[id]) - defense);
      return { id, name, share: shares[id], preview: blow && t(blow.key, { name, count: blow.count }) };
    }),
    land: button(table, command, t("EA.Storypath.Strike"), { tone: "primary", icon: "fa-burst" }),
  };
}

function consolationsView({ state, table, row }: RollContext, { id: actor }: Character) {
  const choices = CONSOLATIONS.flatMap((as) => {
    const count = momentumFor(row, as);
    const look = { price: count ? t("EA.Storypath.Gained", { count }) : "" };
    const label = t(`EA.Storypath.Consolation.${as}`);
    return offer(table, { type: "takeConsolation", actor, roll: row.id, as }, label, look) ?? [];
  });
  return choices.length > 0 && { choices, held: t("EA.Storypath.MomentumIs", { count: momentumOf(state) }) };
}

function contestView({ state, row, user, holder }: RollContext) {
  const opponent = find(state.actors, row.opponent);
  if (!holder || !opponent || readRoll(row).outcome !== "open") return null;
  const preset = { actor: opponent.id, aim: "answer", opponent: holder.id, subject: row.id } as const;
  return {
    text: t("EA.Question.Waiting", { name: opponent.name }),
    preset: owns(user, opponent) && presetFor(preset),
  };
}

function correctionView({ table, row, user }: RollContext, { id: actor }: Character) {
  const command = { type: "setDifficulty", actor, roll: row.id } as const;
  if (!user.isHost || table.refusal({ ...command, difficulty: 0 })) return null;
  return { command: commandText(command), value: row.difficulty, max: MAX_DIFFICULTY };
}

const LOOKS = { success: "success", failure: "failure", botch: "criticalFailure", open: "open" };

function dieView({ targetNumber }: Roll, face: number, isBotch: boolean) {
  const kind = face >= targetNumber ? "hit" : isBotch && face === 1 ? "botch" : "miss";
  const grade = { hit: "success", botch: "partial", miss: "failure" }[kind];
  return { face, grade, label: t(`EA.Storypath.Die.${kind}`, { face }) };
}

export const rollCard: Card<Roll, Local, State, StorypathCommand> = {
  schema: rollSchema,
  template: "systems/elimination-arc/templates/guests/storypath/card.hbs",
  partials: [OPTIONS],
  actions: rollActions,
  view(context) {
    const { row, speaker, holder, state, user } = context;
    const { outcome, successes, needed } = readRoll(row);
    const isSlot = row.aim === "initiative";
    const character = holder && find(state.actors, holder.id);
    const pool = `${say(row.skill)} + ${attributeName(row.attribute)}`;
    const purpose = row.label || (row.aim === "plain" ? "" : t(`EA.Storypath.Aim.${row.aim}`));
    return {
      speaker,
      arena: arenaOf(row.attribute),
      title: purpose || pool,
      pool: purpose && pool,
      difficulty: !isSlot && (row.difficulty === null ? "?" : String(needed)),
      dice: row.faces.map((face) => dieView(row, face, outcome === "botch" && !isSlot)),
      modifiers: modifiersView(row.modifiers),
      targets: row.targets.map(({ name, defense }) => t("EA.Storypath.Against", { name, defense })),
      outcome: {
        outcome: isSlot ? "" : LOOKS[outcome],
        label: t(isSlot ? "EA.Storypath.Slot" : `EA.Storypath.Outcome.${outcome}`),
        tally: t("EA.Storypath.Successes", { count: successes }),
      },
      bought: outcome === "success" ? row.stunts.map(({ label }) => say(label)) : [],
      lines: row.lines.map(say),
      contest: contestView(context),
      ...(character &&
        owns(user, character) && {
          stunts: stuntsView(context, character),
          strike: strikeView(context, character),
          consolations: outcome !== "success" && consolationsView(context, character),
          correction: correctionView(context, character),
        }),
    };
  },
};
