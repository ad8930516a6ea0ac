import type { CommandOf } from "../../../rules/engine/command";
import { text } from "../../../rules/engine/text";
import { guestRules, type CommonCommand } from "../../common/rules/game";
import { attack, attacks, takeHit } from "./attacks";
import { drawRound, proposeBond, soulbind, soulbindThird } from "./bonds";
import { rollTest, tests } from "./d20";
import { adjust, condemn, heal, hurt, judge, plea, verdict } from "./death";
import { hpOf, maxHpOf } from "./fighters";
import { acquire, addItem, claim, discard } from "./inventory";
import type { State } from "./schema";
import { defend, resist, socialRoll, swaysIn } from "./social";

const commands = {
  rollTest,
  attack,
  takeHit,
  hurt,
  heal,
  condemn,
  judge,
  adjust,
  proposeBond,
  drawRound,
  socialRoll,
  resist,
  acquire,
  addItem,
  discard,
  claim,
};

export type DeathmatchCommand = CommandOf<typeof commands> | CommonCommand;

export const rules = guestRules<State>({
  commands,
  questions: { plea, verdict, soulbind, soulbindThird, defend },
  rolls: [tests, attacks],
  fleeting: ["tests", "attacks", "socials", "deaths"],
  isOut: (_, fighter) => fighter.system.dead,
  barOf: (_, fighter) => ({ value: hpOf(fighter), max: maxHpOf(fighter) }),
  endSession: (state) =>
    swaysIn(state).some(({ social }) => !social.audience.whisper.length) ? [text("EA.Deathmatch.Social.WornOff")] : [],
});
