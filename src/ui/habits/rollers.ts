/** Checks that start outside a sheet, for whoever the user is playing. */
import { holderId } from "../../foundry/documents";
import { notify, world } from "../../foundry/system";
import { selectedIds } from "../../foundry/tokens";
import { refusalOf, refuse, text, type Text } from "../../rules/engine/text";
import { owns } from "../../rules/engine/world";
import { castOf } from "../../rules/season/cast";
import { contestantOf, findContestant } from "../../rules/state";
import { arc } from "../../table/arc";
import { tableFor } from "../../table/game";
import { say } from "../../table/words";
import { startCheck, type Preset } from "../check/roll-dialog";
import type { ArcTable } from "../shared/context";
import { attributeCalled, readTerms } from "./links";

/** The selected tokens; failing that the user's character; failing that a player's only contestant. */
function rollersAt({ state, user }: ArcTable): string[] {
  const { character } = world().user;
  const own = user.isHost ? [] : castOf(state).flatMap((actor) => (owns(user, actor) ? actor.id : []));
  const choices = [selectedIds(), character ? [holderId(character)] : [], own.length === 1 ? own : []];
  return (
    choices.map((ids) => [...new Set(ids)].filter((id) => findContestant(state, id))).find(({ length }) => length) ?? []
  );
}

export const tell = (reason: Text): void => notify("warn", say(reason));

/** Opens the roll dialog for `actor`, or with none for whoever the user is playing. */
export async function checkFor(actor: string | undefined, given: Omit<Preset, "actor">, skipDialog = false) {
  const table = await tableFor(arc);
  const actors = actor ? [actor] : rollersAt(table);
  if (!actors.length) return tell(text("EA.Refusal.Link.Nobody"));
  for (const id of actors) {
    const preset = { ...given, actor: id };
    const reason = refusalOf(() => {
      const roller = contestantOf(table.state, id);
      if (!owns(table.user, roller)) refuse("EA.Refusal.NotOwner", { name: roller.name });
      // Macros are not typed.
      preset.attribute = attributeCalled(String(given.attribute as unknown));
    });
    if (reason) tell(reason);
    else await startCheck(preset, skipDialog);
  }
}

export const followLink = ({ check = "", label = "" }: DOMStringMap, skipDialog: boolean) =>
  checkFor(undefined, { ...readTerms(check), label }, skipDialog);
