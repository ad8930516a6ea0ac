import { t } from "../../../foundry/text";
import { find } from "../../../rules/engine/schema";
import { owns } from "../../../rules/engine/world";
import { say } from "../../../table/words";
import type { Card, CardContext } from "../../../ui/cards/card";
import { offer } from "../../../ui/shared/buttons";
import { keptFace, totalsOf, verdictAgainst, type Verdict } from "../rules/dice";
import type { RolesCommand } from "../rules/game";
import { usedOn } from "../rules/profile";
import { rollTitle, verdictOn } from "../rules/roll";
import { rollSchema } from "../rules/schema";
import type { Roll, State, Throw } from "../rules/state";
import { taskTier } from "../rules/tables";
import { FIELD, form, FORM, pickField, submit } from "./fields";
import { blowText } from "./odds";
import { edgeText, modifiersView, namesOf, othersThan } from "./views";

type Ctx = CardContext<Roll, object, State, RolesCommand>;

function sideView(side: Throw, dc: number | null, ability?: string) {
  const totals = totalsOf(side);
  const die = (face: number, grade: string, key: string) => ({ face, grade, label: t(key, { face }) });
  return {
    edge: side.forced === "none" ? edgeText(side) : t(`EA.Roles.Card.Forced.${side.forced}`),
    ability: ability && t("EA.Roles.Card.Ability", { ability }),
    modifiers: modifiersView(side),
    tries: side.tries.map(({ faces, extra }, at) => {
      const kept = faces.indexOf(keptFace(side, faces));
      const total = totals[at] ?? 0;
      return {
        dice: [
          ...faces.map((face, place) =>
            place === kept ? die(face, "kept", "EA.Roles.Card.Kept") : die(face, "failure", "EA.Roles.Card.Dropped"),
          ),
          ...(extra ? [die(extra, "partial", "EA.Roles.Card.D4")] : []),
        ],
        total,
        note:
          dc === null
            ? t("EA.Roles.Card.Tier", { tier: taskTier(total) })
            : t(total >= dc ? "EA.Roles.Card.Met" : "EA.Roles.Card.Short"),
      };
    }),
  };
}

function outcomeView(verdict: Verdict | null, branch: string, tally = "") {
  return {
    outcome: verdict === "tie" || !verdict ? "open" : verdict,
    label: t(`${branch}.${verdict ?? "waiting"}`),
    tally,
  };
}

function targetView(context: Ctx, id: string, target: Roll["targets"][string]) {
  const { table, state, user, row, holder, speaker } = context;
  const actor = holder && find(state.actors, id);
  const ids = { actor: id, roller: holder?.id ?? "", roll: row.id };
  const verdict = verdictOn(row, target);
  const isAttack = row.action === "attack";
  const mayAnswer = actor && !target.answer && owns(user, actor);
  const rule = (result: "success" | "failure", name: string) =>
    offer(table, { type: "settleTie", ...ids, verdict: result }, t("EA.Roles.Card.GiveTie", { name }));
  const apply = t(row.blow ? "EA.Roles.Card.ApplyDamage" : "EA.Roles.Card.Apply");
  return {
    name: target.name,
    side: target.answer && sideView(target.answer, null, usedOn(state, row.id, id)?.name),
    outcome: outcomeView(
      verdict,
      isAttack ? "EA.Roles.Hit" : "EA.Roles.Verdict",
      verdict ? t("EA.Roles.Card.Against", { name: target.name }) : target.name,
    ),
    applied: target.applied && say(target.applied),
    answer: mayAnswer && {
      label: t(isAttack ? "EA.Roles.Action.dodge" : "EA.Roles.Card.Resist"),
      preset: JSON.stringify(ids),
    },
    buttons:
      actor &&
      [
        mayAnswer && offer(table, { type: "oppose", ...ids, surrender: true }, t("EA.Roles.Card.Surrender")),
        ...(verdict === "tie" ? [rule("success", speaker.name), rule("failure", target.name)] : []),
        verdict === "success" &&
          !target.applied &&
          offer(table, { type: "applyHit", ...ids }, apply, { tone: "primary", icon: "fa-burst" }),
      ].filter(Boolean),
    spill:
      actor &&
      user.isHost &&
      target.excess > 0 &&
      form(
        t("EA.Roles.Card.Excess", { count: target.excess }),
        [pickField("to", t("EA.Roles.Card.Next"), namesOf(othersThan(context, id)))],
        submit({ type: "spill", ...ids }, t("EA.Roles.Card.PassOn")),
      ),
  };
}

function view(context: Ctx) {
  const { table, state, row, holder, speaker } = context;
  const targets = Object.entries(row.targets);
  const verdict = targets.length ? null : verdictAgainst(row.own, row.dc);
  const ability = usedOn(state, row.id, holder?.id ?? "");
  const crash =
    holder &&
    !!row.blow?.fall &&
    offer(table, { type: "crash", roller: holder.id, roll: row.id }, t("EA.Roles.Card.Crash"));
  return {
    speaker,
    title: say(rollTitle(row)),
    format: row.format !== "single" && t(`EA.Roles.Format.${row.format}`),
    dc: row.dc === null ? null : String(row.dc),
    side: sideView(row.own, row.dc, ability?.name),
    outcome: verdict && outcomeView(verdict, "EA.Roles.Verdict"),
    blow: blowText(state, row, find(state.actors, holder?.id ?? ""), ability),
    targets: targets.map(([id, target]) => targetView(context, id, target)),
    lines: row.lines.map(say),
    crash,
  };
}

export const rollCard: Card<Roll, object, State, RolesCommand> = {
  schema: rollSchema,
  template: "systems/elimination-arc/templates/guests/roles/card.hbs",
  partials: ["systems/elimination-arc/templates/guests/roles/side.hbs", FIELD, FORM],
  view,
  actions: {
    answer: async (_, { dataset: { preset = "" } }, event) =>
      (await import("./dialog")).startRoll(JSON.parse(preset) as { actor: string }, event.shiftKey),
  },
};
