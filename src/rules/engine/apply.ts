/** Apart from `changes.ts`, which start-up needs, so that Immer loads with the table. */
import { produce } from "immer";
import { isBranch, valueAt, type Change } from "./changes";
import { remove } from "./schema";

/** A change inside something that has since been deleted is passed over. Applying twice changes nothing more. */
export const applyChanges = <S>(state: S, changes: Change[]): S =>
  produce(state, (draft) => {
    for (const { path, after } of changes) {
      const parent = valueAt(draft, path.slice(0, -1));
      const key = path.at(-1);
      if (!isBranch(parent) || key === undefined) continue;
      if (after === undefined) remove(parent, key);
      else parent[key] = structuredClone(after);
    }
  });
