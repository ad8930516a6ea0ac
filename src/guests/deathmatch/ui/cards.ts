import { signed, t } from "../../../foundry/text";
import { find } from "../../../rules/engine/schema";
import { say } from "../../../table/words";
import type { Card } from "../../../ui/cards/card";
import { offer } from "../../../ui/shared/buttons";
import { attackOutcome, damageOf } from "../rules/attacks";
import { naturalOf, totalOf } from "../rules/d20";
import type { DeathmatchCommand } from "../rules/game";
import { attackSchema, deathSchema, socialSchema, testSchema } from "../rules/schema";
import type { Attack, D20, Death, Social, State, Test } from "../rules/schema";
import { standingOf } from "../rules/social";
import { lootView, PARTIALS, rollActions, swayView } from "./views";

type MatchCard<Row> = Card<Row, object, State, DeathmatchCommand>;

const TONES = { critical: "criticalSuccess", hit: "success", miss: "failure" };

function d20View(roll: D20, caption = "") {
  const kept = roll.faces.indexOf(naturalOf(roll));
  const mode = roll.mode === "normal" ? [] : [t(`EA.Deathmatch.Mode.${roll.mode}`)];
  return {
    caption,
    // The die that does not count is drawn as a ring.
    dice: roll.faces.map((face, at) =>
      at === kept
        ? { face, label: String(face) }
        : { face, grade: "failure", label: t("EA.Deathmatch.Dropped", { face }) },
    ),
    terms: [...mode, ...roll.terms.map(({ source, amount }) => `${say(source)}\u00a0${signed(amount)}`)].join(" · "),
    total: totalOf(roll),
  };
}

export const testCard: MatchCard<Test> = {
  schema: testSchema,
  template: "systems/elimination-arc/templates/guests/deathmatch/roll-card.hbs",
  partials: PARTIALS,
  view({ row: { roll, dc }, speaker }) {
    const outcome = totalOf(roll) >= Number(dc) ? "success" : "failure";
    return {
      speaker,
      title: say(roll.label),
      rolls: [d20View(roll)],
      outcome: dc && { outcome, label: t(`EA.Outcome.${outcome}`), tally: t("EA.Deathmatch.AgainstDC", { dc }) },
    };
  },
};

export const attackCard: MatchCard<Attack> = {
  schema: attackSchema,
  template: "systems/elimination-arc/templates/guests/deathmatch/roll-card.hbs",
  partials: PARTIALS,
  view({ table, row, speaker, holder }) {
    const { roll, target, damage, applied } = row;
    const outcome = attackOutcome(row);
    const hit =
      holder && target && ({ type: "takeHit", actor: target.id, attacker: holder.id, attack: row.id } as const);
    const total = damageOf(row);
    return {
      speaker,
      title: say(roll.label),
      rolls: [d20View(roll)],
      outcome: outcome && {
        outcome: TONES[outcome],
        label: t(`EA.Deathmatch.Outcome.${outcome}`),
        tally: target && t("EA.Deathmatch.Versus", target),
      },
      damage: outcome !== "miss" && {
        total: t("EA.Deathmatch.Damage", { total, type: row.damageType }),
        modifiers: damage.map(({ source, faces, amount }) => ({
          source: faces.length ? `${say(source)} (${faces.join(", ")})` : say(source),
          text: signed(amount),
          helps: amount > 0,
        })),
        applied: target && applied !== null && t("EA.Deathmatch.Log.Hurt", { name: target.name, amount: applied }),
        buttons: hit && [
          offer(table, hit, t("EA.Deathmatch.Take", { total }), { tone: "primary" }),
          offer(table, { ...hit, half: true }, t("EA.Deathmatch.TakeHalf")),
        ],
      },
    };
  },
};

export const socialCard: MatchCard<Social> = {
  schema: socialSchema,
  template: "systems/elimination-arc/templates/guests/deathmatch/roll-card.hbs",
  partials: PARTIALS,
  actions: rollActions,
  view(context) {
    const { row: social, speaker, holder } = context;
    const { name } = social.target;
    const standing = standingOf(social);
    const caption = (roll: D20, attempt: number) =>
      t(attempt ? "EA.Deathmatch.Social.Paid" : "EA.Deathmatch.Social.Free", { name, test: say(roll.label) });
    const sway = swayView(context, { id: holder?.id ?? "", name: speaker.name }, social);
    return {
      speaker,
      title: t("EA.Deathmatch.Social.On", { skill: say(social.roll.label), name }),
      rolls: [d20View(social.roll), ...social.resists.map((roll, attempt) => d20View(roll, caption(roll, attempt)))],
      outcome: standing !== "waiting" && {
        outcome: standing === "holds" ? "success" : "failure",
        label: t(`EA.Deathmatch.Outcome.${standing}`),
      },
      // While it waits, the question under the card says so.
      sways: standing === "waiting" ? (sway.resist ? [{ resist: sway.resist }] : []) : [sway],
    };
  },
};

export const deathCard: MatchCard<Death> = {
  schema: deathSchema,
  template: "systems/elimination-arc/templates/guests/deathmatch/death-card.hbs",
  partials: PARTIALS,
  view(context) {
    const { row, speaker, state, holder } = context;
    const corpse = find(state.actors, holder?.id ?? "");
    return {
      speaker,
      title: t("EA.Deathmatch.Death.Title", { name: speaker.name }),
      description: row.description,
      lines: row.lines.map(say),
      loot: corpse && lootView(context, corpse),
    };
  },
};
