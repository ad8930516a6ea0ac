import { sentimentOf } from "../../rules/audience/sentiment";
import { loadOf } from "../../rules/conflicts/held";
import { destinyOf } from "../../rules/contestants/destiny";
import { asSeenBy } from "../../rules/contestants/view";
import { contestantsOf } from "../../rules/state";
import { roomTab } from "./tab";

export const castTab = roomTab({
  id: "cast",
  label: "EA.ControlRoom.Tab.Cast",
  parts: {
    board: {
      template: "systems/elimination-arc/templates/control-room/cast.hbs",
      view: ({ state, user }) => ({
        rows: contestantsOf(state)
          .map((actor) => asSeenBy(user, actor))
          .map((actor) => ({
            name: actor.name,
            sentiment: sentimentOf(state, actor),
            destiny: destinyOf(state, actor),
            load: loadOf(actor),
          })),
      }),
    },
  },
});
