/** Small pieces of data for any guest's templates. */
import { t } from "../../../foundry/text";
import { targetedIds } from "../../../foundry/tokens";
import type { Holder, User } from "../../../rules/engine/world";
import type { Look } from "../../../ui/shared/buttons";
import { isHidden, isKnownTo } from "../rules/audience";
import type { GuestState } from "../rules/schema";

/** Whether this user's screens may name a character. They have seen a token that they target. */
export const isKnown = ({ state, user }: { state: GuestState; user: User }, actor: Holder): boolean =>
  isKnownTo(state, user, actor) || (targetedIds().includes(actor.id) && !isHidden(state, actor));

/** Labels by value, from the keys under one language branch. */
export const labelled = (branch: string, values: readonly string[], leaf = ""): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, t(`${branch}.${value}${leaf}`)]));

export const optionsOf = (rows: { id: string; name: string }[], chosen: unknown) =>
  rows.map(({ id, name }) => ({ id, name, selected: id === String(chosen) }));

/** For each of a row of pips, whether it is filled. */
export const pips = (count: number, of: number): boolean[] => Array.from({ length: of }, (_, at) => at < count);

/** The look of a small button beside a row. */
export const quietIcon = (icon: string): Look => ({ icon, iconOnly: true, tone: "quiet" });
