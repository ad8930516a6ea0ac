import { readPackSources } from "../../../tools/packs/sources.js";

/** The command that takes a shipped role with its own stats. */
export async function takingRole(actor, role) {
  const { system } = (await readPackSources())["roles-roles"].find((each) => each.system?.key === role);
  return { type: "takeRole", actor, role, stats: system.stats };
}
