import * as v from "valibot";
import type { Turn } from "../engine/command";
import { stamped } from "../engine/world";
import type { State } from "../state";

/** The fields of a row that belongs to one scene. `period` is its episode. */
export const timed = { ...stamped, scene: v.number() };

interface Moment {
  period: number;
  scene: number;
}

export const episodeOf = (state: State): number => state.board.system.clock.episode;

/** Only competition episodes call for a ceremony. Each is one until the Host says otherwise. */
export const isCompetition = (state: State): boolean => state.board.system.breather !== episodeOf(state);

/** The stamp of a row made in this scene. */
export const now = (state: State, turn: Turn) => ({ ...turn.stamp(), scene: state.board.system.clock.scene });

export const isThisEpisode = (state: State, { period }: { period: number }): boolean => period === episodeOf(state);

export const isThisScene = (state: State, moment: Moment): boolean =>
  isThisEpisode(state, moment) && moment.scene === state.board.system.clock.scene;
