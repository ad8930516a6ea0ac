import { generateRivals, inflictConflict, promoteRival } from "./rivals";
import { createTeam, disbandTeam, merge, moveToTeam, reshuffle, setTemper } from "./teams";

export const teamCommands = {
  createTeam,
  moveToTeam,
  disbandTeam,
  reshuffle,
  merge,
  setTemper,
  generateRivals,
  promoteRival,
  inflictConflict,
};
