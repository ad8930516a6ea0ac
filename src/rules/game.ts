/** Elimination Arc, as the table runs it. */
import { audienceCommands, audienceConfides, audienceDue, audienceQuestions } from "./audience";
import { levelQuestions } from "./archetypes/change";
import { levelCommands } from "./archetypes/commands";
import { breaches } from "./breaches";
import { importCast } from "./cast/commands";
import { requestsToClose } from "./challenges/close";
import { challengeCommands } from "./challenges/commands";
import { handsOf } from "./challenges/features";
import { sparingWhatWasBuilt } from "./check/built-on";
import { checksToWrapUp, revealCheck, wrapUpCheck } from "./check/conclude";
import { convert } from "./check/convert";
import { setCircumstance, setDifficulty, strike, swapStep, veto } from "./check/corrections";
import { rollBlindPool, rollCheck } from "./check/roll";
import { dropConflict, easeConflict, takeConflict } from "./conflicts/commands";
import { arrivals, welcome } from "./contestants/arrival";
import { adjust } from "./contestants/commands";
import { creationCommands } from "./contestants/creation-commands";
import { burdensToSettle, featureCommands, featureQuestions } from "./effects";
import type { CommandOf, Rules } from "./engine/command";
import { questionCommands } from "./engine/questions";
import { reckoningCommands } from "./reckoning/commands";
import { reckoningQuestions } from "./reckoning/questions";
import { refreshCommands } from "./refresh";
import { episodeOf } from "./season/clock";
import { prune } from "./season/prune";
import { endEpisode, endScene, setCompetition } from "./season/time";
import type { State } from "./state";
import { teamCommands } from "./teams/commands";
import { teamQuestions } from "./teams/rivals";
import { ownBallots, voteCommands, voteDue, voteQuestions } from "./vote";

const questions: Rules<State>["questions"] = {
  ...featureQuestions,
  ...levelQuestions,
  ...reckoningQuestions,
  ...audienceQuestions,
  ...voteQuestions,
  ...teamQuestions,
};

const commands = {
  ...questionCommands(questions),
  ...refreshCommands,
  rollCheck,
  rollBlindPool,
  revealCheck,
  wrapUpCheck,
  takeConflict,
  easeConflict,
  dropConflict,
  ...featureCommands,
  ...levelCommands,
  ...creationCommands,
  importCast,
  ...reckoningCommands,
  adjust,
  welcome,
  ...audienceCommands,
  ...voteCommands,
  ...challengeCommands,
  ...teamCommands,
  convert: sparingWhatWasBuilt(convert),
  setDifficulty: sparingWhatWasBuilt(setDifficulty),
  setCircumstance: sparingWhatWasBuilt(setCircumstance),
  swapStep: sparingWhatWasBuilt(swapStep),
  veto: sparingWhatWasBuilt(veto),
  strike: sparingWhatWasBuilt(strike),
  correctChallenge: sparingWhatWasBuilt(challengeCommands.correctChallenge),
  useAbility: sparingWhatWasBuilt(featureCommands.useAbility),
  useStoredDie: sparingWhatWasBuilt(featureCommands.useStoredDie),
  setCompetition,
  endScene,
  endEpisode,
};

export type ArcCommand = CommandOf<typeof commands>;

export const rules: Rules<State> = {
  commands,
  questions,
  period: episodeOf,
  due: (state) => [
    ...arrivals(state),
    ...checksToWrapUp(state),
    ...burdensToSettle(state),
    ...requestsToClose(state),
    ...voteDue(state),
    ...audienceDue(state),
  ],
  confides: (state, user) => ({
    ballots: ownBallots(state, user),
    dice: handsOf(state, user),
    ...audienceConfides(state, user),
  }),
  // Room for a tip-off, for a move of every rival on the Pre-Vote list, and for the reason behind each public award.
  boxSize: ({ actors }, open) => 2048 + 128 * Object.keys(actors).length + 512 * open,
  breaches,
  prune,
};
