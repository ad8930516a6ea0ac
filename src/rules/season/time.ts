import { concludeCheck, isUnconcluded } from "../check/conclude";
import { flag } from "../engine/schema";
import { announce } from "../engine/notes";
import { text } from "../engine/text";
import { command, contestantsOf } from "../state";

/** One write. Checks left open are concluded afterwards, as commands that have fallen due. */
export const endScene = command({
  by: "host",
  input: {},
  run({ board }, _, turn) {
    const { clock } = board.system;
    turn.barrier();
    turn.log(text("EA.Log.EndScene", { scene: clock.scene }));
    clock.scene++;
    announce(board, turn, { title: text("EA.Clock.NewScene", { scene: clock.scene }) });
  },
});

/** Destiny Dice and limits are counted by episode, so moving the clock refills and resets them. */
export const endEpisode = command({
  by: "host",
  input: { endArc: flag() },
  run(state, { endArc }, turn) {
    for (const actor of contestantsOf(state))
      for (const check of Object.values(actor.system.checks))
        if (isUnconcluded(state, check)) concludeCheck(state, actor, check, turn);
    const { clock } = state.board.system;
    turn.barrier();
    turn.log(text("EA.Log.EndEpisode", { episode: clock.episode }));
    Object.assign(clock, { arc: clock.arc + Number(endArc), episode: clock.episode + 1, scene: 1 });
    const title = text("EA.Clock.NewEpisode", { episode: clock.episode });
    announce(state.board, turn, { title, lines: [text("EA.Clock.Refilled")] });
  },
});
