// An overtaken executor's last write lands while the new one is at work.
import { expect, test } from "vitest";
import { recordPath, recordsOf } from "../../src/rules/engine/records";
import { Show } from "./support/show";

/** The first write of what `play` does, as an executor of an earlier term would have sent it. */
async function lateWrite(play) {
  const old = new Show();
  const writes = [];
  Object.assign(old.executor.store, { tab: "old", term: () => 0, write: async (changes) => writes.push(changes) });
  await play(old);
  return writes[0];
}

/** Lands `late` together with the show's write number `at`. Returns the list of the changes that the show writes. */
function landing(show, late, at) {
  const written = [];
  show.executor.store.write = async (changes) => {
    written.push(...changes);
    show.write(changes);
    if (--at === 0) show.write(late);
  };
  return written;
}

const LATE = { id: "late000000000000" };
const types = (show) => recordsOf(show.state).map(({ type }) => type);

test("a late command is voided, and never finished", async () => {
  const late = await lateWrite((old) => old.run("host", { type: "giveLevel", actors: ["bo", "cy"] }, LATE));
  const show = new Show();
  const written = landing(show, late, 1);
  await show.roll("ann", [6, 6, 1, 1]);
  expect(types(show)).toEqual(["rollCheck"]);
  expect(written.filter(({ path, after }) => path.at(-1) === "levelsWaiting" && after > 0)).toEqual([]);
});

test("nothing falls due from a late command", async () => {
  const late = await lateWrite((old) => old.roll("bo", [4, 1, 1, 1], {}, LATE));
  const show = new Show();
  await show.roll("ann", [4, 1, 1, 1]);
  landing(show, late, 2);
  await show.endScene();
  expect(types(show)).toEqual(["rollCheck", "endScene", "wrapUpCheck"]);
  expect(show.actor("bo").system.checks).toEqual({});
});

test("an undone command that a late write marks as done stays undone", async () => {
  const show = new Show();
  await show.undo(await show.run("host", { type: "giveLevel", actors: ["bo", "cy"] }));
  show.write([{ path: [...recordPath(show.state, recordsOf(show.state)[0]), "status"], after: "done" }]);
  await show.executor.catchUp();
  expect(recordsOf(show.state).map(({ status }) => status)).toEqual(["undone", "done"]);
});
