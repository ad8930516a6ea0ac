import { registerCard } from "../cards/card";
import { registerSheet } from "../shared/windows";

/** After the contestant's sheet, which a rival can also use, so that the compact one is the default. */
export function registerTeamsAndChallenges(): void {
  registerSheet("Actor", {
    name: "RivalSheet",
    label: "EA.Rival.Sheet",
    types: ["rival"],
    width: 420,
    height: 600,
    load: async () => (await import("../rival/sheet")).rivalSheet,
  });
  registerSheet("Actor", {
    name: "TeamSheet",
    types: ["team"],
    width: 560,
    height: 520,
    load: async () => (await import("../team/sheet")).teamSheet,
  });
  registerCard("arc", "challenges", async () => (await import("./card")).challengeCard);
}
