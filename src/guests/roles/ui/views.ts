/** What this game's screens share. */
import { currentFight, holderIdOf } from "../../../foundry/combat";
import { actorFor } from "../../../foundry/documents";
import { signed, t } from "../../../foundry/text";
import { targetedIds } from "../../../foundry/tokens";
import type { Table } from "../../../table/table";
import { say } from "../../../table/words";
import { button, type Button, type Look } from "../../../ui/shared/buttons";
import type { Context } from "../../../ui/shared/context";
import type { ScreenContext } from "../../../ui/shared/screen";
import { advantageOf } from "../rules/dice";
import { SIGNALS, type RolesCommand } from "../rules/game";
import { knownHealth } from "../rules/profile";
import { SOURCES } from "../rules/schema";
import { playersOf, type Being, type State, type Throw, type Traveller } from "../rules/state";
import { isToken } from "../../../rules/engine/world";

export type RolesTable = Table<State, RolesCommand>;
export type RolesContext<Local = object> = Context<Local, State, RolesCommand>;
export type RolesScreenContext<Local = object> = ScreenContext<Local, State, RolesCommand>;

export const FIELD = "systems/elimination-arc/templates/guests/roles/field.hbs";
export const FORM = "systems/elimination-arc/templates/guests/roles/form.hbs";
export const FACTS = "systems/elimination-arc/templates/guests/roles/facts.hbs";

/** Labels by value, from the keys under one language branch. */
export const labelled = (branch: string, values: readonly string[], leaf = ""): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, t(`${branch}.${value}${leaf}`)]));

export const namesOf = (actors: Being[]): Record<string, string> =>
  Object.fromEntries(actors.map(({ id, name }) => [id, name]));

/** Data for the field partial. `name` is a command's field in a form, and a path in the local state in a dialog. */
export interface Field {
  name: string;
  label: string;
  value?: unknown;
  options?: { value: string; text: string; selected: boolean }[];
  range?: { min: number; max: number };
  isTick?: boolean;
  maxLength?: number;
  isLocal?: boolean;
}

export const pickField = (name: string, label: string, labels: Record<string, string>, chosen?: unknown): Field => ({
  name,
  label,
  options: Object.entries(labels).map(([value, text]) => ({ value, text, selected: value === String(chosen) })),
});
export const numberField = (name: string, label: string, min: number, max: number, value?: unknown): Field => ({
  name,
  label,
  range: { min, max },
  value,
});
export const textField = (name: string, label: string, maxLength: number, value?: unknown): Field => ({
  name,
  label,
  maxLength,
  value,
});
export const tickField = (name: string, label: string, value?: unknown): Field => ({
  name,
  label,
  isTick: true,
  value,
});

/** Drops what does not apply, and binds the rest to the local state. */
export const localFields = (fields: (Field | false | null | undefined)[]): Field[] =>
  fields.flatMap((field) => (field ? { ...field, isLocal: true } : []));

type Started = { type: RolesCommand["type"] } & Record<string, unknown>;

/** A button whose command is finished by the fields beside it, so it cannot be tried beforehand. */
export const submit = (command: Started, label: string, look: Look = {}): Button => ({
  ...look,
  label,
  command: JSON.stringify(command),
  reason: "",
});

/** Data for the form partial. */
export const form = (title: string, fields: Field[], ...buttons: Button[]) => ({ title, fields, buttons });

/** Those whom this user can name as a target. The Narrator's unseen characters are left out. */
export function othersThan({ state, user }: RolesContext, self: string, also: string[] = []): Being[] {
  const fighters = (currentFight()?.turns ?? []).filter(({ hidden }) => user.isHost || !hidden).map(holderIdOf);
  const inPlay = [...also, ...targetedIds(), ...fighters];
  const isKnown = (actor: Being) =>
    !isToken(actor) && (playersOf(state, actor).length > 0 || actorFor(actor.id)?.visible);
  return Object.values(state.actors)
    .filter((actor) => actor.id !== self && (inPlay.includes(actor.id) || isKnown(actor)))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function advantageText(levels: number): string {
  if (!levels) return t("EA.Roles.Roll.Flat");
  const source = t(`EA.Roles.Source.${SOURCES[Math.min(Math.abs(levels), SOURCES.length) - 1] ?? "normal"}`);
  return t(levels > 0 ? "EA.Roles.Roll.AtAdvantage" : "EA.Roles.Roll.AtDisadvantage", { source });
}

export const edgeText = (side: Throw): string =>
  side.fixed === null ? advantageText(advantageOf(side)) : t("EA.Roles.Roll.NoDice");

/** Data for the `ea-modifiers` partial. */
export const modifiersView = ({ modifiers }: Throw) =>
  modifiers.map(({ source, advantage, bonus }) => {
    const key = advantage > 0 ? "EA.Roles.Roll.Advantages" : "EA.Roles.Roll.Disadvantages";
    const parts = [advantage ? t(key, { count: Math.abs(advantage) }) : "", bonus || !advantage ? signed(bonus) : ""];
    return { source: say(source), text: parts.filter(Boolean).join(", "), helps: advantage + bonus >= 0 };
  });

const SIGNAL_ICONS = { stop: "fa-hand", slow: "fa-triangle-exclamation", go: "fa-check" };

export const safetyButtons = ({ table }: RolesContext, signals: readonly (typeof SIGNALS)[number][] = SIGNALS) =>
  signals.map((signal) =>
    button(table, { type: "safetyCard", signal }, t(`EA.Roles.Safety.${signal}.Name`), {
      icon: SIGNAL_ICONS[signal],
      ...(signal === "stop" && { tone: "danger" }),
    }),
  );

export function pointsView({ table }: RolesContext, { id, name, system }: Traveller) {
  return (["fate", "doom"] as const).map((of) => {
    const label = t(of === "fate" ? "EA.Roles.Fate" : "EA.Roles.Doom");
    const nudge = (amount: number) =>
      button(
        table,
        { type: "givePoints", actor: id, of, amount },
        t("EA.Roles.Log.Points", { name, of: label, signed: signed(amount) }),
        {
          icon: amount > 0 ? "fa-plus" : "fa-minus",
          iconOnly: true,
          tone: "quiet",
        },
      );
    return { of, label, value: system[of], nudges: table.user.isHost && system.cast ? [nudge(-1), nudge(1)] : [] };
  });
}

export function healthText(state: State, actor: Being, mayKnow: boolean): string {
  const known = mayKnow && knownHealth(state, actor);
  const health = t(`EA.Roles.Health.${actor.system.health}`);
  return known ? t("EA.Roles.Sheet.HealthOf", { left: known.value, full: known.max, health }) : health;
}
