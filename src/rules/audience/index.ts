/** The Audience's part of the game. */
import { removeWhere } from "../engine/schema";
import { episodeOf } from "../season/clock";
import type { State } from "../state";
import { award, correctEntry, setAway } from "./awards";
import { awardBias, revealBias, setBias } from "./bias";
import { cancelTwist, cancelWithFeature } from "./cancel";
import { favor } from "./favor";
import { answerOffer } from "./offers";
import { moveOnPreVote, setFeeling } from "./pre-vote";
import { applyQuirks } from "./quirks";
import { setShadow } from "./shadow";
import { springTwist, twistOffer } from "./twists";

export { audienceConfides } from "./guess";
export { quirksDue as audienceDue } from "./quirks";

export const audienceQuestions = { favor, twistOffer };

export const audienceCommands = {
  award,
  correctEntry,
  setAway,
  setBias,
  revealBias,
  awardBias,
  applyQuirks,
  answerOffer,
  setShadow,
  moveOnPreVote,
  setFeeling,
  springTwist,
  cancelTwist,
  cancelWithFeature,
};

export function pruneAudience(state: State): void {
  const isPast = ({ period }: { period: number }) => period < episodeOf(state);
  const { spotlights, revealedBiases, tipOffs, twists } = state.board.system;
  for (const rows of [spotlights, revealedBiases, tipOffs, twists]) removeWhere(rows, isPast);
  if (!state.secrets) return;
  const { biases, biasAwards, told, answeredOffers } = state.secrets;
  for (const rows of [biases, biasAwards, told]) removeWhere(rows, isPast);
  removeWhere(answeredOffers, (period) => isPast({ period }));
}
