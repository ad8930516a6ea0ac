import { listed, signed, t } from "../../foundry/text";
import { entriesOf } from "../../rules/audience/entries";
import { sentimentOf } from "../../rules/audience/sentiment";
import { loadOf } from "../../rules/conflicts/held";
import { purseOf } from "../../rules/contestants/destiny";
import { asSeenBy, destinySeenBy } from "../../rules/contestants/view";
import { openQuestions } from "../../rules/engine/questions";
import { sum } from "../../rules/engine/schema";
import { text } from "../../rules/engine/text";
import { isToken } from "../../rules/engine/world";
import type { ArcCommand } from "../../rules/game";
import { castOf, isMerged, lineUp } from "../../rules/season/cast";
import { contestantsOf, findContestant, type Contestant, type State } from "../../rules/state";
import { isImmune } from "../../rules/vote/immunity";
import { say } from "../../table/words";
import type { Button } from "../shared/buttons";
import type { ScreenContext } from "../shared/screen";
import { openWelcome } from "../welcome/register";
import { awardFor, boardAwards } from "./awards";
import { roomTab, type Waiting } from "./tab";
import { waitingFor } from "./waiting";

interface Local {
  castTicked: string[];
  /** Whose entries are open for correction. */
  castLedger: string;
}

type Ctx = ScreenContext<Local>;

const json = (command: ArcCommand) => JSON.stringify(command);
const total = (amount: number) => (amount ? signed(amount) : "0");

const tickedIn = ({ state, local }: Ctx) =>
  local.castTicked.filter((id) => findContestant(state, id)?.system.status === "playing");

function toolsView(context: Ctx) {
  const actors = tickedIn(context);
  const reason = actors.length ? "" : t("EA.Refusal.NobodyChosen");
  const awards = boardAwards(context.state).map((award): Button => ({
    label: award.label,
    icon: award.icon,
    price: signed(award.amountFor()),
    command: json(award.command(actors)),
    reason,
  }));
  const level = {
    label: t("EA.Board.Level"),
    icon: "fa-angles-up",
    command: json({ type: "giveLevel", actors }),
    reason,
  };
  return {
    heading: actors.length ? t("EA.Board.Ticked", { count: actors.length }) : t("EA.Board.TickHint"),
    untick: actors.length > 0 && JSON.stringify({ castTicked: [] }),
    buttons: [...awards, level],
  };
}

const ledgersOf = (state: State, actor: Contestant) =>
  (["sentiment", "destiny"] as const).map((of) => ({
    title: t(of === "sentiment" ? "EA.Sentiment.Name" : "EA.Destiny.Name"),
    add: JSON.stringify({ type: "adjust", actor: actor.id, of }),
    entries: entriesOf(state, of === "destiny" ? purseOf(state, actor) : actor, of).map(
      ({ id, amount, reason, corrected }) => ({
        amount,
        corrected,
        reason: say(state.secrets?.biasAwards[id]?.reason ?? reason),
        command: JSON.stringify({ type: "correctEntry", actor: actor.id, entry: id }),
      }),
    ),
  }));

function boardView(context: Ctx) {
  const { state, user, local } = context;
  const awards = boardAwards(state);
  const waiting = waitingFor(context);
  const ticked = tickedIn(context);
  const rowFor = (whole: Contestant) => {
    const actor = asSeenBy(state, user, whole);
    const { id, name, img, system } = actor;
    const playing = system.status === "playing";
    const open = local.castLedger === id;
    return {
      id,
      name,
      img,
      playing,
      ticked: ticked.includes(id),
      away: system.away,
      immune: playing && !system.away && isImmune(state, actor),
      levels: system.levelsWaiting > 0 && t("EA.Board.Levels", { count: system.levelsWaiting }),
      waiting: waiting.has(id) && t("EA.Board.Waiting", { what: listed(waiting.get(id) ?? []) }),
      points: sentimentOf(state, actor),
      destiny: destinySeenBy(state, user, actor),
      load: loadOf(actor),
      awards: playing ? awards.map((award) => awardFor(award, actor)) : [],
      toggleAway: json({ type: "setAway", actor: id, away: !system.away }),
      toggleLedger: JSON.stringify({ castLedger: open ? "" : id }),
      ledgers: open && ledgersOf(state, actor),
    };
  };
  const groupOf = (name: string, members: Contestant[]) => {
    const rows = members.map(rowFor).map((row) => ({ ...row, sentiment: total(row.points) }));
    const ids = rows.flatMap(({ id, playing }) => (playing ? id : []));
    const sentiment = total(sum(rows.map(({ points }) => points)));
    return { name, rows, sentiment, ids: ids.join(" "), ticked: ids.every((id) => ticked.includes(id)) };
  };
  const sides = lineUp(state);
  const noTeam = t(sides.length > 1 && !isMerged(state) ? "EA.Board.NoTeam" : "EA.Board.Everyone");
  const out = contestantsOf(state).filter((actor) => actor.system.status !== "playing" && !isToken(actor));
  return {
    groups: [
      ...sides.map(({ team, members }) => groupOf(team?.name ?? noTeam, members)),
      ...(out.length ? [groupOf(t("EA.Board.Eliminated"), out)] : []),
    ],
  };
}

function waitingOnPlayers({ table, state, user }: Ctx): Waiting[] {
  const converting = castOf(state).filter((actor) =>
    Object.values(asSeenBy(state, user, actor).system.checks).some(({ open, blind }) => open && !blind),
  );
  return [
    ...converting.map(({ id }) => ({ actor: id, what: text("EA.Board.For.conversion") })),
    ...openQuestions(table.rules.questions, state, user).flatMap(({ prompt: { to } }) =>
      to ? { actor: to, what: text("EA.Board.For.answer") } : [],
    ),
  ];
}

export const castTab = roomTab<Local>({
  id: "cast",
  label: "EA.ControlRoom.Tab.Cast",
  local: () => ({ castTicked: [], castLedger: "" }),
  partials: ["systems/elimination-arc/templates/control-room/ledger.hbs"],
  parts: {
    board: { template: "systems/elimination-arc/templates/control-room/cast.hbs", view: boardView },
    tools: { template: "systems/elimination-arc/templates/control-room/tools.hbs", view: toolsView },
  },
  actions: {
    importCast: async () => (await import("../cast-import/screen")).openCastImport(),
    handOut: openWelcome,
    tick({ local }, { dataset: { actors = "" } }) {
      const ids = actors.split(" ");
      const others = local.castTicked.filter((id) => !ids.includes(id));
      local.castTicked = ids.every((id) => local.castTicked.includes(id)) ? others : [...others, ...ids];
    },
  },
  waitingFor: waitingOnPlayers,
});
