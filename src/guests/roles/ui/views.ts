/** What this game's screens share. */
import { currentFight, holderIdOf } from "../../../foundry/combat";
import { signed, t } from "../../../foundry/text";
import { targetedIds } from "../../../foundry/tokens";
import type { Table } from "../../../table/table";
import { say } from "../../../table/words";
import { button } from "../../../ui/shared/buttons";
import type { Context } from "../../../ui/shared/context";
import type { ScreenContext } from "../../../ui/shared/screen";
import { byName } from "../../common/rules/lists";
import { isKnown, quietIcon } from "../../common/ui/views";
import { advantageOf } from "../rules/dice";
import { SIGNALS, type RolesCommand } from "../rules/game";
import { knownHealth } from "../rules/profile";
import { SOURCES } from "../rules/schema";
import type { Being, State, Throw, Traveller } from "../rules/state";
import { isToken } from "../../../rules/engine/world";

export type RolesTable = Table<State, RolesCommand>;
export type RolesContext<Local = object> = Context<Local, State, RolesCommand>;
export type RolesScreenContext<Local = object> = ScreenContext<Local, State, RolesCommand>;

export const FACTS = "systems/elimination-arc/templates/guests/roles/facts.hbs";

export const namesOf = (actors: Being[]): Record<string, string> =>
  Object.fromEntries(actors.map(({ id, name }) => [id, name]));

/** Those whom this user can name as a target. The Narrator's unseen characters are left out. */
export function othersThan({ state, user }: RolesContext, self: string, also: string[] = []): Being[] {
  const inPlay = [...also, ...targetedIds(), ...(currentFight()?.turns ?? []).map(holderIdOf)];
  return Object.values(state.actors)
    .filter(
      (actor) =>
        actor.id !== self &&
        (also.includes(actor.id) || isKnown({ state, user }, actor)) &&
        (inPlay.includes(actor.id) || !isToken(actor)),
    )
    .sort(byName);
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
        quietIcon(amount > 0 ? "fa-plus" : "fa-minus"),
      );
    return { of, label, value: system[of], nudges: table.user.isHost && system.cast ? [nudge(-1), nudge(1)] : [] };
  });
}

export function healthText(state: State, actor: Being, mayKnow: boolean): string {
  const known = mayKnow && knownHealth(state, actor);
  const health = t(`EA.Roles.Health.${actor.system.health}`);
  return known ? t("EA.Roles.Sheet.HealthOf", { left: known.value, full: known.max, health }) : health;
}
