import { isOn } from "../../documents/stored-game";
import { actorFor, sourceOf } from "../../foundry/documents";
import { hooks, inBackground } from "../../foundry/system";
import type { State } from "../../rules/state";
import { arc } from "../../table/arc";
import { isExecutor } from "../../table/relay";
import { registerCard } from "../cards/card";
import { addLauncher } from "../shared/sidebar";

let calledTo = "";
let recapped: string | undefined;

/** Reads the season's document as it is stored, so that nothing is downloaded until there is something to show. */
function onChange(): void {
  const board = actorFor(arc.board.id);
  if (!board || !isOn(arc.id)) return;
  const { votes, episodes } = sourceOf(board).system as State["board"]["system"];
  const live = Object.values(votes).find(({ stage }) => stage === "voting" || stage === "revealing");
  // Once for each stage, so that a window which someone has closed stays closed.
  const stage = live ? live.id + live.stage : "";
  if (stage && stage !== calledTo) inBackground(import("../ceremony/screen").then((it) => it.callToCeremony()));
  calledTo = stage;

  const latest = Object.values(episodes).at(-1) ?? "";
  if (!isExecutor() || latest === recapped) return;
  recapped = latest;
  inBackground(import("../episode-end/recap").then(({ writeRecaps }) => writeRecaps()));
}

export function registerSeason(): void {
  registerCard("arc", "votes", async () => (await import("../vote/cards")).voteCard);
  registerCard("arc", "exits", async () => (await import("../vote/cards")).exitCard);
  addLauncher({
    label: "EA.Season.Launcher",
    icon: "fa-ranking-star",
    open: async () => (await import("./screen")).openSeason(),
  });
  hooks.once("ready", () => {
    // After the table's own listeners, which are told of a change by the same hooks. A setting names the executor.
    for (const hook of ["createActor", "updateActor", "createSetting", "updateSetting"])
      hooks.on(hook, () => queueMicrotask(onChange));
    onChange();
  });
}
