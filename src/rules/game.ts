/** Elimination Arc, as the table runs it. */
import { audienceCommands, audienceDue, audienceQuestions } from "./audience";
import { breaches } from "./breaches";
import { checksToWrapUp, revealCheck, wrapUpCheck } from "./check/conclude";
import { convert } from "./check/convert";
import { setCircumstance, setDifficulty, strike, swapStep, veto } from "./check/corrections";
import { rollBlindPool, rollCheck } from "./check/roll";
import { dropConflict, easeConflict, takeConflict } from "./conflicts/commands";
import { adjust } from "./contestants/commands";
import { burdensToSettle, featureCommands, featureQuestions } from "./effects";
import type { CommandOf, Rules } from "./engine/command";
import { questionCommands } from "./engine/questions";
import { episodeOf } from "./season/clock";
import { prune } from "./season/prune";
import { endEpisode, endScene, setCompetition } from "./season/time";
import type { State } from "./state";
import { ownBallots, voteCommands, voteDue, voteQuestions } from "./vote";

const questions: Rules<State>["questions"] = {
  ...featureQuestions,
  ...audienceQuestions,
  ...voteQuestions,
};

const commands = {
  ...questionCommands(questions),
  rollCheck,
  rollBlindPool,
  convert,
  revealCheck,
  wrapUpCheck,
  setDifficulty,
  setCircumstance,
  swapStep,
  veto,
  strike,
  takeConflict,
  easeConflict,
  dropConflict,
  ...featureCommands,
  adjust,
  ...audienceCommands,
  ...voteCommands,
  setCompetition,
  endScene,
  endEpisode,
};

export type ArcCommand = CommandOf<typeof commands>;

export const rules: Rules<State> = {
  commands,
  questions,
  period: episodeOf,
  due: (state) => [...checksToWrapUp(state), ...burdensToSettle(state), ...voteDue(state), ...audienceDue()],
  confides: (state, user) => ({ ballots: ownBallots(state, user) }),
  breaches,
  prune,
};
