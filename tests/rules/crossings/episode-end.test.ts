// Where the end of an episode meets what is still open.
import { describe, expect, test } from "vitest";
import { purposeIn } from "../../../src/rules/challenges/rolls";
import { filedSummaries } from "../../../src/rules/season/summary";
import { Studio } from "../support/audience";
import { toHost } from "../support/show";
import { Stage } from "../support/stage";

describe("the end of an episode", () => {
  test("gives its quirk to a check that was still open, and to a challenge that it closes", async () => {
    const filed = (show) => filedSummaries(show.state)[0].cast.find(({ id }) => id === "ann").sentiment;
    const open = new Studio();
    await open.bias("thrillSeekers");
    await open.roll("ann", [6, 3, 1, 1], { difficulty: 4 });
    await open.endEpisode();
    expect(filed(open)).toBe(1);

    const show = new Stage();
    await show.host("setBias", { key: "strategists" });
    await show.start({ format: "group", difficulty: 1 });
    await show.roll("ann", [6, 1, 1, 1], { purpose: purposeIn(show.challenge) });
    await show.endEpisode();
    expect(filed(show)).toBe(2);
  });

  test("drops the sealed dice of a deleted Actor", async () => {
    const show = new Studio();
    await show.roll("cy", [6, 3, 1, 1], {}, { ...toHost, blind: true });
    show.edit("actors.cy", undefined);
    await show.endEpisode();
    await show.endScene();
    expect(show.state.secrets.dice).toEqual({});
  });
});
