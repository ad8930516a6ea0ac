// Where the Host's secrets and private checks meet what everyone can see.
import { describe, expect, test } from "vitest";
import { recordsOf } from "../../../src/rules/engine/records";
import { Studio } from "../support/audience";
import { library, toHost } from "../support/show";

describe("secrets", () => {
  const lastBox = (show) => recordsOf(show.state).findLast(({ box }) => box).box.data.length;

  async function guessed(bias, options = {}) {
    const show = new Studio();
    await show.bias(bias);
    await show.roll("ann", [6, 6], { attribute: "social", purpose: { kind: "guess", id: "" } }, options);
    return show;
  }

  test("a sealed record's size tells neither the Bias, nor the answer to a guess, nor why an award was given", async () => {
    const sizes = [];
    // Ids as long as Foundry's, since the size is what matters.
    const crowd = ["a", "b", "c", "d"].map((letter) => letter.repeat(16));
    for (const [at, bias] of Object.keys(library.bias).entries()) {
      const show = await guessed(bias);
      for (const id of crowd) show.add(id, "contestant");
      // The Theorists pay for a right guess in the open.
      await show.take("Guess", at % 3 && bias !== "theorists" ? "right" : "wrong");
      const own = [lastBox(show)];
      const call = ["shippers", "memers"].includes(bias) ? "quirk0" : "match";
      for (const count of [1, 2, 3, 4]) {
        await show.endScene();
        const award = await show.host("awardBias", { actors: crowd.slice(0, count), call });
        own.push(lastBox(show));
        await show.undo(award);
        own.push(lastBox(show));
      }
      sizes.push(own.join());
    }
    expect(new Set(sizes).size).toBe(1);
  });

  test("nor how far a rival moved on the Pre-Vote list", async () => {
    const show = new Studio();
    const rivals = Array.from({ length: 14 }, (_, at) => String(at + 10).repeat(8));
    for (const id of rivals) show.add(id, "rival");
    const sizes = new Set();
    for (const by of [1, 1, 11, -13]) {
      await show.host("moveOnPreVote", { actors: [rivals[0]], by });
      sizes.add(lastBox(show));
    }
    expect(sizes.size).toBe(1);
  });

  test("the Underdogs' pick does not turn on a private check", async () => {
    const rewarded = async (faces) => {
      const show = new Studio();
      await show.bias("underdogs");
      await show.host("adjust", { actor: "cy", of: "sentiment", amount: 1 });
      await show.roll("ann", faces, {}, toHost);
      await show.roll("bo", [6, 6, 1, 1]);
      return show.sentiment("bo");
    };
    expect([await rewarded([1, 1, 1, 1]), await rewarded([6, 1, 1, 1])]).toEqual([3, 3]);
  });

  test("the answer to a private guess is as private as the guess", async () => {
    const show = await guessed("memers", toHost);
    await show.take("Guess", "right");
    expect(Object.values(show.state.board.system.tipOffs)[0].audience).toMatchObject({ by: "ann", ...toHost });
  });
});
