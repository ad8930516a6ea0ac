/** The tabs for a traveller's own nature, and for what they have found out about others. */
import { t } from "../../../foundry/text";
import { inOrder } from "../../../rules/engine/schema";
import { knownSecrets } from "../../../rules/engine/world";
import { say } from "../../../table/words";
import { button } from "../../../ui/shared/buttons";
import { labelled, pips } from "../../common/ui/views";
import type { ActionName } from "../rules/actions";
import { genericsOpen } from "../rules/levels";
import { MAX_NOTES } from "../rules/nature";
import { heldAbilities, natureOf, rolesOf, timesUsed, type RoleAbility } from "../rules/profile";
import { knownRoles, successesOn } from "../rules/slips";
import { travellerOf, type Being, type State, type Traveller } from "../rules/state";
import { LEGEND_TIER, MAX_LEVEL, SLIPS_TO_DISCOVER, tierOf } from "../rules/tables";
import { form, numberField, pickField, submit, textField } from "./fields";
import { slipOdds } from "./odds";
import { abilityTerms, roleFacts } from "./role";
import { namesOf, othersThan, type RolesContext } from "./views";

export const knownView = (state: State, { id }: Being) =>
  rolesOf(state, knownRoles(state, id)).map((role) => ({ name: role.name, img: role.img, facts: roleFacts(role) }));

function abilityView({ table, state }: RolesContext, actor: Being, ability: RoleAbility) {
  const { id, name, text, uses, stat, damage, inflicts, advantage } = ability;
  const action: ActionName | "" =
    damage !== "none" ? "attack" : inflicts !== "none" ? "power" : advantage ? "stat" : "";
  return {
    name,
    text,
    terms: abilityTerms(ability),
    left: uses > 0 && t("EA.Roles.Roll.Held", { count: Math.max(0, uses - timesUsed(state, actor, id)) }),
    roll: action && {
      label: t("EA.Roles.Sheet.RollWith", { name }),
      preset: JSON.stringify({ action, ability: id, ...(stat !== "none" && { stat }) }),
    },
    use: !action && button(table, { type: "useAbility", actor: actor.id, ability: id }, t("EA.Roles.Sheet.Use")),
  };
}

function narratorForms(state: State, { id, system }: Traveller, held: Record<string, string>) {
  const all = Object.fromEntries(Object.values(state.library.role).map((role) => [role.system.key, role.name]));
  const change = [
    pickField("role", t("TYPES.Item.role"), all),
    pickField("instead", t("EA.Roles.Sheet.Instead"), { "": t("EA.Roles.None"), ...held }),
  ];
  const limit = [numberField("level", t("EA.Roles.Level"), 15, MAX_LEVEL, system.highestLevel)];
  return [
    form(t("EA.Roles.Sheet.AnotherRole"), change, submit({ type: "addRole", actor: id }, t("EA.Roles.Sheet.Add"))),
    form(t("EA.Roles.Sheet.Highest"), limit, submit({ type: "allowLevel", actor: id }, t("EA.Roles.Sheet.Set"))),
  ];
}

export function natureView(context: RolesContext<{ notes?: string }>, { id }: Being) {
  const { table, state, user } = context;
  const { notes } = context.local;
  const actor = travellerOf(state, id);
  const nature = natureOf(state, actor);
  const held = Object.fromEntries(nature.roles.map((key) => [key, state.library.role[key]?.name ?? key]));
  const { level } = actor.system;
  const swap = [
    pickField("generic", t("EA.Roles.Sheet.Instead"), labelled("EA.Roles.Generic", nature.generics, ".Name")),
    pickField("pick", t("EA.Roles.Sheet.Take"), labelled("EA.Roles.Generic", genericsOpen(nature, level), ".Name")),
  ];
  return {
    known: knownView(state, actor),
    isMissing: rolesOf(state, nature.roles).length < nature.roles.length,
    shapes: (["normal", "partial", "true"] as const).map((shape) => ({
      label: t(`EA.Roles.Shape.${shape}`),
      pressed: shape === nature.form,
      command: JSON.stringify({ type: "shift", actor: id, form: shape }),
    })),
    abilities: [
      ...heldAbilities(state, nature).map((ability) => abilityView(context, actor, ability)),
      ...nature.generics.map((key) => ({
        name: t(`EA.Roles.Generic.${key}.Name`),
        text: t(`EA.Roles.Generic.${key}.Text`),
      })),
    ],
    notes: {
      value: notes ?? nature.notes,
      max: MAX_NOTES,
      save:
        notes !== undefined &&
        notes.trim() !== nature.notes &&
        button(table, { type: "writeNotes", actor: id, notes }, t("EA.Roles.Sheet.Seal"), {
          icon: "fa-lock",
          tone: "primary",
        }),
    },
    forms: [
      ...(tierOf(level) >= LEGEND_TIER
        ? [form(t("EA.Roles.Sheet.Swap"), swap, submit({ type: "swapGeneric", actor: id }, t("EA.Roles.Sheet.Set")))]
        : []),
      ...(user.isHost ? narratorForms(state, actor, held) : []),
    ],
    narrator: user.isHost && { mayLevel: level < MAX_LEVEL },
  };
}

export function othersView(context: RolesContext, actor: Being) {
  const { state, user } = context;
  const { tidings = {}, questions = {} } = knownSecrets(state);
  const others = othersThan(context, actor.id);
  const travellers = others.filter((each) => each.type === "traveller" && each.system.cast);
  const unknown = travellers.filter(({ id }) => successesOn(state, actor.id, id) < SLIPS_TO_DISCOVER);
  const slip = (label: string, how: object) => submit({ type: "slip", actor: actor.id, ...how }, t(label));
  const isAsked = (target: string) =>
    Object.values(questions).some(({ answer, data }) => !answer && data.actor === actor.id && data.target === target);
  return {
    others: travellers.map((other) => {
      const count = successesOn(state, actor.id, other.id);
      return {
        id: other.id,
        name: other.name,
        pips: pips(count, SLIPS_TO_DISCOVER),
        count: t("EA.Roles.Slip.Of", { count, max: SLIPS_TO_DISCOVER }),
        roles:
          count < SLIPS_TO_DISCOVER
            ? ""
            : knownView(state, other)
                .map(({ name }) => name)
                .join(", "),
        asked: isAsked(other.id),
      };
    }),
    forms: [
      unknown.length > 0 &&
        form(
          t(user.isHost ? "EA.Roles.Slip.Make" : "EA.Roles.Slip.Ask"),
          [
            pickField("target", t("EA.Roles.Sheet.Whom"), namesOf(unknown)),
            ...(user.isHost ? [] : [textField("reason", t("EA.Roles.Slip.Reason"), 200)]),
          ],
          slip("EA.Roles.Slip.Covertly", {}),
          slip("EA.Roles.Slip.Openly", { open: true }),
          slip("EA.Roles.Slip.ByEyes", { eyes: true }),
        ),
      others.length > 0 &&
        form(
          t("EA.Roles.Slip.Confess"),
          [pickField("to", t("EA.Roles.Slip.To"), namesOf(others))],
          submit({ type: "confess", actor: actor.id }, t("EA.Roles.Slip.Show"), { tone: "danger" }),
        ),
    ].filter(Boolean),
    chances: unknown[0] && slipOdds(state, actor, unknown[0]),
    tidings: inOrder(tidings)
      .filter(({ to }) => to === actor.id)
      .map(({ text }) => say(text))
      .reverse(),
  };
}
