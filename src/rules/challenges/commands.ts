import { rollEntrants, rollTeam, showCheck } from "./bulk";
import { breakTie, closeChallenge, closeRequest, correctChallenge } from "./close";
import { coordinate, playHand } from "./features";
import { dealHarm, takeHarm } from "./harm";
import { challengeConflict, setEntrant, startChallenge } from "./start";

export const challengeCommands = {
  startChallenge,
  challengeConflict,
  setEntrant,
  rollEntrants,
  rollTeam,
  showCheck,
  coordinate,
  playHand,
  closeChallenge,
  closeRequest,
  breakTie,
  correctChallenge,
  takeHarm,
  dealHarm,
};
