import { generateRivals, inflictConflict, promoteRival } from "./rivals";
import { createTeam, disbandTeam, merge, moveToTeam, reshuffle } from "./teams";

export const teamCommands = {
  createTeam,
  moveToTeam,
  disbandTeam,
  reshuffle,
  merge,
  generateRivals,
  promoteRival,
  inflictConflict,
};
