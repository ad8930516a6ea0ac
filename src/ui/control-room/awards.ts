/** The awards of the cast board. A big cast has hundreds of these buttons, so none is given a trial run. */
import { signed, t } from "../../foundry/text";
import { priceFor } from "../../rules/audience/awards";
import { callsFor, spellsOf } from "../../rules/audience/bias";
import { AWARD_NAMES, AWARDS, type AwardName } from "../../rules/audience/table";
import type { ArcCommand } from "../../rules/game";
import type { Contestant, State } from "../../rules/state";
import { say } from "../../table/words";

const ICONS: Record<AwardName, string> & Record<string, string> = {
  entertainingFailure: "fa-face-grin-tears",
  dramaticMoment: "fa-masks-theater",
  shtick: "fa-repeat",
  juicyBetrayal: "fa-pepper-hot",
  cruelBetrayal: "fa-skull",
  match: "fa-thumbs-up",
  clash: "fa-thumbs-down",
};

export interface BoardAward {
  label: string;
  icon: string;
  amountFor(actor?: Contestant): number;
  command(actors: string[]): ArcCommand;
}

/** The Sentiment table's awards, and those of the Bias once there is one. */
export function boardAwards(state: State): BoardAward[] {
  const spell = spellsOf(state).at(-1);
  const table = AWARD_NAMES.map((award): BoardAward => ({
    label: t(`EA.Award.${award}`),
    icon: ICONS[award],
    amountFor: (actor) => (actor ? priceFor(state, actor, award).amount : AWARDS[award]),
    command: (actors) => ({ type: "award", award, actors }),
  }));
  const calls = (spell ? callsFor(state, spell) : []).map(({ call, amount, label }): BoardAward => ({
    label: say(label),
    icon: ICONS[call] ?? "fa-star",
    amountFor: () => amount,
    command: (actors) => ({ type: "awardBias", call, actors }),
  }));
  return [...table, ...calls];
}

export function awardFor(award: BoardAward, actor: Contestant) {
  const amount = award.amountFor(actor);
  return {
    label: t("EA.Board.AwardTo", { name: actor.name, signed: signed(amount), award: award.label }),
    icon: award.icon,
    down: amount < 0,
    command: JSON.stringify(award.command([actor.id])),
  };
}
