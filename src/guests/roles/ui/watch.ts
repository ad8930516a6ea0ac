/** What runs for as long as the game is on: token statuses, and word of things that have no card. */
import { notify } from "../../../foundry/system";
import { t } from "../../../foundry/text";
import { defeatedStatus } from "../../../foundry/tokens";
import { knownSecrets } from "../../../rules/engine/world";
import { tableFor } from "../../../table/game";
import { say } from "../../../table/words";
import { showStatuses } from "../../../ui/shared/statuses";
import { roles } from "..";
import { CONDITIONS } from "../rules/conditions";
import type { RolesCommand } from "../rules/game";
import type { State } from "../rules/state";
import type { RolesTable } from "./views";

const PREFIX = "roles-";

const ICONS: Record<(typeof CONDITIONS)[number] | "half" | "critical" | "downed", string> = {
  half: "systems/elimination-arc/assets/icons/half-heart-amber.svg",
  critical: "systems/elimination-arc/assets/icons/bleeding-heart-red.svg",
  downed: "systems/elimination-arc/assets/icons/knockout-red.svg",
  stunned: "systems/elimination-arc/assets/icons/knocked-out-stars-amber.svg",
  trapped: "systems/elimination-arc/assets/icons/wolf-trap-amber.svg",
  prone: "systems/elimination-arc/assets/icons/falling-amber.svg",
  poisoned: "systems/elimination-arc/assets/icons/poison-bottle-green.svg",
  fearful: "systems/elimination-arc/assets/icons/terror-violet.svg",
  subdued: "systems/elimination-arc/assets/icons/sleepy-slate.svg",
  comatose: "systems/elimination-arc/assets/icons/coma-slate.svg",
  lesserDisease: "systems/elimination-arc/assets/icons/bed-green.svg",
  minorDisease: "systems/elimination-arc/assets/icons/virus-green.svg",
  majorDisease: "systems/elimination-arc/assets/icons/biohazard-green.svg",
  damned: "systems/elimination-arc/assets/icons/devil-mask-red.svg",
  taunted: "systems/elimination-arc/assets/icons/shouting-red.svg",
  obeying: "systems/elimination-arc/assets/icons/puppet-violet.svg",
  commanded: "systems/elimination-arc/assets/icons/pointing-blue.svg",
  favoured: "systems/elimination-arc/assets/icons/clover-teal.svg",
  illFated: "systems/elimination-arc/assets/icons/raven-slate.svg",
  redeemed: "systems/elimination-arc/assets/icons/angel-wings-teal.svg",
  surprised: "systems/elimination-arc/assets/icons/surprised-amber.svg",
  hidden: "systems/elimination-arc/assets/icons/hidden-blue.svg",
  rushing: "systems/elimination-arc/assets/icons/sprint-blue.svg",
  fleeing: "systems/elimination-arc/assets/icons/run-blue.svg",
  defended: "systems/elimination-arc/assets/icons/shield-blue.svg",
  assisted: "systems/elimination-arc/assets/icons/high-five-blue.svg",
  focused: "systems/elimination-arc/assets/icons/meditation-violet.svg",
};

const conditionOf = (status: string) => CONDITIONS.find((each) => PREFIX + each === status);

function keepTokensInStep(table: RolesTable): void {
  showStatuses<State, RolesCommand>(table, {
    all: Object.entries(ICONS).map(([key, img]) => ({
      id: PREFIX + key,
      name: conditionOf(PREFIX + key) ? `EA.Roles.Condition.${key}.Name` : `EA.Roles.Health.${key}`,
      img,
    })),
    on: ({ system: { health, conditions } }) => [
      ...(health === "good" ? [] : [health === "dead" ? defeatedStatus() : PREFIX + health]),
      ...Object.keys(conditions).map((key) => PREFIX + key),
    ],
    toggle(actor, status, active) {
      const condition = conditionOf(status);
      if (status === defeatedStatus()) return { type: "setDead", actor, dead: active };
      return condition ? { type: "setCondition", actor, condition, active } : null;
    },
  });
}

/** A sealed request or answer cannot have a chat message, which every browser would get. */
function passOnNews(table: RolesTable): void {
  const news = () => {
    const { questions = {}, tidings = {} } = knownSecrets(table.state);
    return table.user.isHost
      ? Object.values(questions).flatMap(({ id, answer }) => (answer ? [] : { id, words: t("EA.Roles.Slip.Waiting") }))
      : Object.values(tidings).map(({ id, text }) => ({ id, words: say(text) }));
  };
  const seen = new Set(news().map(({ id }) => id));
  table.mirror.subscribe(() => {
    const fresh = news().filter(({ id }) => !seen.has(id));
    for (const { id } of fresh) seen.add(id);
    const last = fresh.at(-1);
    if (last) notify("info", last.words);
  });
}

export async function watch(): Promise<void> {
  const table = await tableFor(roles);
  keepTokensInStep(table);
  passOnNews(table);
}
