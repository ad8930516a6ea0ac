/** What the table shares: the safety card, the party and the rumour board, with the Narrator's tools. */
import { t } from "../../../foundry/text";
import { knownSecrets, owns } from "../../../rules/engine/world";
import { button, offer } from "../../../ui/shared/buttons";
import { playersOf } from "../../common/rules/audience";
import { byName, range } from "../../common/rules/lists";
import { guestPanel } from "../../common/ui/panel";
import { quietIcon } from "../../common/ui/views";
import { roles } from "..";
import type { RolesCommand } from "../rules/game";
import { isSharedTrack } from "../rules/levels";
import { MAX_RUMOUR, RUMOURS } from "../rules/rumours";
import { statusOf, successesOn } from "../rules/slips";
import { partyOf, travellersOf, type State, type Traveller } from "../rules/state";
import { MAX_TERRAIN, SLIPS_TO_DISCOVER, terrainEffects } from "../rules/tables";
import { FIELD, form, FORM, localFields, numberField, pickField, submit, textField, tickField } from "./fields";
import { knownView } from "./sheet-secrets";
import { healthText, namesOf, othersThan, pointsView } from "./views";
import { safetyButtons, type RolesContext } from "./views";

interface Local {
  /** Who goes without rest or food on the next day. */
  sleepless: Record<string, boolean>;
  hungry: Record<string, boolean>;
  away: boolean;
}
type Ctx = RolesContext<Local>;

function travellerView(context: Ctx, actor: Traveller) {
  const { table, state, user } = context;
  const { id, name, img, system } = actor;
  const observers = Object.values(state.actors).flatMap((other) => {
    const count = user.isHost ? successesOn(state, other.id, id) : 0;
    return count ? t("EA.Roles.Panel.Observer", { name: other.name, count, max: SLIPS_TO_DISCOVER }) : [];
  });
  const watch = t(system.watched ? "EA.Roles.Panel.Unwatch" : "EA.Roles.Panel.Watch", { name });
  return {
    id,
    name,
    img,
    roles: knownView(state, actor)
      .map((role) => role.name)
      .join(", "),
    standing: [
      t("EA.Roles.Sheet.LevelOf", { level: system.level }),
      healthText(state, actor, owns(user, actor)),
      t(`EA.Roles.Status.${statusOf(state, actor)}`),
    ].join(" · "),
    observers: observers.join(" · "),
    points: pointsView(context, actor),
    watch: offer(
      table,
      { type: "setWatched", actor: id, watched: !system.watched },
      watch,
      quietIcon(system.watched ? "fa-eye-slash" : "fa-eye"),
    ),
  };
}

function rumoursView({ table, state, user }: Ctx) {
  const sealed = knownSecrets(state).rumours ?? {};
  const mine = user.isHost ? [] : partyOf(state).filter((each) => owns(user, each) && each.system.cast);
  const numbers = range(1, RUMOURS);
  const rows = numbers.flatMap((number) => {
    const { heard = [], owed = 0, resolved = false } = state.board.system.rumours[number] ?? {};
    const unheard = sealed[number] ?? [];
    if (!heard.length && !owed && !unheard.length) return [];
    const look = quietIcon("fa-magnifying-glass");
    return {
      number,
      heard,
      unheard,
      resolved,
      owed: owed > 0 && t("EA.Roles.Rumour.Waiting"),
      buttons: [
        ...mine.map(({ id, name }) =>
          offer(
            table,
            { type: "rumourRoll", actor: id, about: number },
            t("EA.Roles.Rumour.LookInto", { name, number }),
            look,
          ),
        ),
        offer(
          table,
          { type: "resolveRumour", number },
          t("EA.Roles.Rumour.Resolve", { number }),
          quietIcon("fa-check"),
        ),
      ],
    };
  });
  const write = [
    numberField("number", t("EA.Roles.Rumour.Number"), 1, RUMOURS),
    textField("line", t("EA.Roles.Rumour.Text"), MAX_RUMOUR),
  ];
  return {
    rows,
    rolls: [
      ...mine.map(({ id, name }) =>
        button(table, { type: "rumourRoll", actor: id }, t("EA.Roles.Rumour.Listen", { name }), {
          icon: "fa-ear-listen",
        }),
      ),
      user.isHost && button(table, { type: "rumourRound" }, t("EA.Roles.Rumour.Round"), { icon: "fa-ear-listen" }),
    ],
    write: user.isHost && form("", write, submit({ type: "writeRumour" }, t("EA.Roles.Rumour.Write"))),
  };
}

function terrainText(level: number): string {
  const { disadvantage, slows, reactions, actionsLost } = terrainEffects(level);
  if (!level) return t("EA.Roles.Terrain.Clear");
  return [
    t("EA.Roles.Roll.Disadvantages", { count: disadvantage }),
    slows && t("EA.Roles.Terrain.Slows", { count: slows }),
    !reactions && t("EA.Roles.Terrain.NoReactions"),
    actionsLost && t("EA.Roles.Terrain.Actions", { count: actionsLost }),
  ]
    .filter(Boolean)
    .join(", ");
}

function narratorView(context: Ctx) {
  const { table, state, local } = context;
  const party = partyOf(state).filter(({ system }) => system.cast);
  const travellers = namesOf(travellersOf(state));
  const terrains = Object.fromEntries(range(0, MAX_TERRAIN).map((level) => [level, terrainText(level)]));
  const earners = { "": t("EA.Roles.Panel.Party"), ...(!isSharedTrack(state) && travellers) };
  const ticked = (rows: Record<string, boolean>) => Object.keys(rows).filter((id) => rows[id]);
  const observers = namesOf(othersThan(context, ""));
  const day = {
    type: "passDay",
    sleepless: ticked(local.sleepless),
    hungry: ticked(local.hungry),
    atHome: !local.away,
  } as const;
  return {
    forms: [
      form(
        t("EA.Roles.Xp"),
        [pickField("actor", t("EA.Roles.Sheet.Whom"), earners), numberField("amount", t("EA.Amount"), -1050, 1050, 1)],
        submit({ type: "awardXp" }, t("EA.Roles.Panel.Award")),
      ),
      form(
        t("EA.Roles.Terrain.Name"),
        [pickField("level", t("EA.Roles.Terrain.Effects"), terrains, state.board.system.terrain)],
        submit({ type: "setTerrain" }, t("EA.Roles.Sheet.Set")),
      ),
      form(
        t("EA.Roles.Slip.Make"),
        [
          pickField("actor", t("EA.Roles.Slip.Observer"), observers),
          pickField("target", t("EA.Roles.Sheet.Whom"), travellers),
        ],
        submit({ type: "slip" }, t("EA.Roles.Slip.Covertly")),
        submit({ type: "slip", open: true }, t("EA.Roles.Slip.Openly")),
        submit({ type: "slip", eyes: true }, t("EA.Roles.Slip.ByEyes")),
      ),
      form(
        t("EA.Roles.Panel.Tell"),
        [pickField("to", t("EA.Roles.Slip.To"), travellers), textField("secret", t("EA.Roles.Panel.Secret"), 500)],
        submit({ type: "tellSecret" }, t("EA.Roles.Panel.Whisper"), { icon: "fa-lock" }),
      ),
    ],
    day: {
      ticks: localFields([
        ...party.flatMap(({ id, name }) =>
          (["sleepless", "hungry"] as const).map((of) =>
            tickField(`${of}.${id}`, t(`EA.Roles.Day.Without.${of}`, { name }), local[of][id]),
          ),
        ),
        tickField("away", t("EA.Roles.Day.Away"), local.away),
      ]),
      pass: button(table, day, t("EA.Roles.Day.Pass"), { icon: "fa-moon" }),
    },
  };
}

function view(context: Ctx) {
  const { state, user } = context;
  const { terrain } = state.board.system;
  const shown = travellersOf(state).filter((each) => user.isHost || playersOf(state, each).length);
  return {
    safety: safetyButtons(context),
    terrain: terrain > 0 && t("EA.Roles.Terrain.Now", { effects: terrainText(terrain) }),
    party: shown.sort(byName).map((actor) => travellerView(context, actor)),
    rumours: rumoursView(context),
    narrator: user.isHost && narratorView(context),
  };
}

export const panel = guestPanel<Local, State, RolesCommand>({
  game: roles,
  local: () => ({ sleepless: {}, hungry: {}, away: false }),
  partials: [FIELD, FORM],
  parts: { table: { template: "systems/elimination-arc/templates/guests/roles/panel.hbs", view } },
});
