/** How far apart two characters are. */
import * as v from "valibot";
import { find, id } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { audienceAbout } from "../../common/rules/audience";
import { characterOf, command } from "./characters";
import { BANDS, type Band } from "./item-schema";
import type { Character, State } from "./schema";

const pairOf = (a: Character, b: Character) => [a.id, b.id].sort().join("_");

export const rangeBetween = ({ board }: State, a: Character, b: Character): Band =>
  find(board.system.ranges, pairOf(a, b))?.band ?? "close";

export const bandsBetween = (from: Band, to: Band): number => BANDS.indexOf(to) - BANDS.indexOf(from);

export const bandName = (band: Band): Words => text(`EA.Storypath.Form.Choice.band.${band}`);

/** Moves `steps` bands away from `other`, or towards them if it is negative. */
export function shift(
  state: State,
  mover: Character,
  other: Character,
  steps: number,
  nameOf = ({ name }: Character): Words => name,
): Words {
  const band = BANDS[BANDS.indexOf(rangeBetween(state, mover, other)) + steps];
  if (!band || !steps || mover.id === other.id) refuse("EA.Refusal.NoChange");
  state.board.system.ranges[pairOf(mover, other)] = { band };
  return text("EA.Storypath.Moved", { name: mover.name, other: nameOf(other), band: bandName(band) });
}

/** One band needs no roll. The Host can place anyone anywhere. */
export const move = command({
  by: "owner",
  input: { actor: id, other: id, band: v.picklist(BANDS) },
  run(state, input, turn) {
    const [mover, other] = [characterOf(state, input.actor), characterOf(state, input.other)];
    const steps = bandsBetween(rangeBetween(state, mover, other), input.band);
    if (Math.abs(steps) > 1 && !turn.user.isHost) refuse("EA.Storypath.Refusal.OneBand");
    turn.log(shift(state, mover, other, steps), { audience: audienceAbout(state, turn, mover, other) });
  },
});
