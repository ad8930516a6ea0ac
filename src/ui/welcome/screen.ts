import { importAdventure, openJournal } from "../../foundry/guides";
import { SYSTEM_ID, world } from "../../foundry/system";
import { arc } from "../../table/arc";
import { openHelp } from "../help/control";
import type { Screen } from "../shared/screen";
import { SIDEBAR_ROOM } from "../shared/windows";
import { tourContestant, TOURS } from "../tours/register";
import { startTour, tourTitle } from "../tours/start";
import { addPlayer, castingView, handOver } from "./casting";
import { PILOT } from "./register";

const NOTES = "pilotNotes000000";
const NOTES_WIDTH = { least: 600, most: 900 };

const FACES = [
  "systems/elimination-arc/assets/portraits/chamomile.svg",
  "systems/elimination-arc/assets/portraits/watt.svg",
  "systems/elimination-arc/assets/portraits/pylon.svg",
  "systems/elimination-arc/assets/portraits/glitter.svg",
  "systems/elimination-arc/assets/portraits/prickle.svg",
  "systems/elimination-arc/assets/portraits/toast.svg",
];

export const welcomeScreen: Screen = {
  game: arc,
  help: () => "hosting",
  parts: {
    welcome: {
      template: "systems/elimination-arc/templates/welcome/screen.hbs",
      view: ({ state }) => ({
        faces: FACES,
        hasPilot: world().journal.has(NOTES),
        cast: castingView(state),
        tours: TOURS.filter((id) => id === "controlRoom" || tourContestant()).map((id) => ({
          id,
          title: tourTitle(id),
        })),
      }),
    },
  },
  actions: {
    importPilot: () => importAdventure(`Compendium.${SYSTEM_ID}.pilot.Adventure.${PILOT}`),
    async startShow({ app }) {
      await app.close();
      if (!world().journal.has(NOTES)) return (await import("../control-room/screen")).openControlRoom();
      // The notes open beside the chat, where their cards arrive.
      const width = Math.max(NOTES_WIDTH.least, Math.min(NOTES_WIDTH.most, innerWidth - SIDEBAR_ROOM));
      return openJournal(`JournalEntry.${NOTES}`, { position: { left: 16, top: 16, width } });
    },
    handOver: ({ state }, { dataset: { actor = "", user = "" } }) => handOver(state, actor, user),
    async addPlayer({ app, state }) {
      const input = app.element.querySelector<HTMLInputElement>("[data-field=player]");
      if (input && (await addPlayer(state, input.value))) input.value = "";
    },
    create: async () => (await import("../creation/screen")).openCreation(),
    importCast: async () => (await import("../cast-import/screen")).openCastImport(),
    tour: (_, { dataset }) => startTour(dataset.tour),
    rules: () => openHelp("summary"),
  },
};
