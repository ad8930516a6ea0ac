// Takes the README's pictures: the built system in the stand-in, on the pilot's cast. All dice are rigged.
import { fileURLToPath } from "node:url";
import { openRoom } from "../../tests/e2e/support/catalogue/main-game";
import { itemOf, latest, playOpening, seatCast } from "../../tests/e2e/support/catalogue/season";
import { closeWindows, launch, press } from "../../tests/e2e/support/catalogue/tour";
import { expect, rig, setTheme, test } from "../../tests/e2e/support/fixtures";
import { checkCards, give, must, openSheet, roll, rollDialog } from "../../tests/e2e/support/show";

const OPTIONS = { viewport: { width: 1380, height: 700 }, reducedMotion: "reduce" };

/** Leaves only our windows and the chat, on one flat colour, which also keeps the files small. */
const BACKDROP = `#notifications, #board > * { display: none !important }
  #board { background: #150a30 !important } :focus-visible { outline: none !important }`;

async function save(name, subject) {
  const path = fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
  await subject.screenshot({ path, style: BACKDROP });
}

const place = (window, position) =>
  window.evaluate(({ id }, to) => void foundry.applications.instances.get(id).setPosition(to), position);

test("the README's screenshots", async ({ table }) => {
  test.slow();
  const [host, player] = await Promise.all([table.join("host", OPTIONS), table.join("player1", OPTIONS)]);
  await Promise.all([setTheme(host, "light", "dark"), setTheme(player, "light", "dark")]);
  const cast = await seatCast(table, host);
  const { players, rivals, teams } = cast;
  const [glitter, pylon, watt, chamomile, prickle, toast] = players;
  await playOpening(host, cast);
  await closeWindows(host);

  await must(host, { type: "award", actors: [glitter], award: "juicyBetrayal" });
  await give(host, glitter, "quiet");
  const check = await roll(host, pylon, [6, 4, 2, 1]);
  await must(host, { type: "convert", actor: pylon, check, steps: ["arm"] });
  await roll(host, chamomile, [5, 2, 2, 1], { attribute: "social" });
  const sheet = await openSheet(player, glitter);
  await place(sheet, { left: 10, top: 10, width: 630, height: 680 });
  await press(sheet, ".ea-pool.physical > button");
  await place(player.locator(".ea-window").filter({ has: rollDialog(player) }), { left: 650, top: 10 });
  await expect(checkCards(player)).toHaveCount(2);
  await save("check", player);
  await closeWindows(player);

  await must(host, { type: "setBias", key: "theorists" });
  await host.evaluate(() => game.settings.set("elimination-arc", "keysSaved", [game.world.id]).then(() => null));
  await must(host, { type: "award", actors: [watt, toast], award: "dramaticMoment" });
  await must(host, { type: "award", actors: [prickle], award: "cruelBetrayal" });
  await must(host, { type: "award", actors: [prickle], award: "shtick" });
  await must(host, {
    type: "startChallenge",
    template: "pilot-roof",
    entrants: [...players.slice(1, 5), ...rivals.slice(0, 4)],
  });
  const challenge = await latest(host, "challenges");
  await rig(host, [6, 4, 1, 5, 2, 6, 3, 1, 5, 2, 2, 6, 1, 4, 5, 1, 6, 2, 3, 5, 1, 2, 6, 1]);
  await must(host, { type: "rollEntrants", challenge, actors: [pylon, watt, ...rivals.slice(0, 3)] });
  const room = await openRoom(host);
  await must(player, {
    type: "useAbility",
    actor: glitter,
    item: await itemOf(host, glitter, "pattern-recognition"),
    effect: 0,
    text: "Is the roof load-bearing?",
  });
  await place(room, { top: 0, height: 700 });
  await save("control-room", room);
  await must(host, { type: "closeChallenge", challenge, callOff: true });

  await must(host, { type: "openVote", team: teams[0] });
  const vote = await latest(host, "votes");
  for (const [actor, target] of [
    [glitter, prickle],
    [pylon, prickle],
    [watt, toast],
    [prickle, chamomile],
  ])
    await must(host, { type: "castBallot", actor, vote, target, stance: "against" });
  await must(host, { type: "closeVote", vote });
  await must(host, { type: "revealPlace", vote, hurry: true });
  await must(host, { type: "revealPlace", vote });
  const ceremony = player.locator("#ea-ceremony");
  await ceremony.locator(".verdict").waitFor();
  await place(ceremony, { height: 570 });
  await save("ceremony", ceremony);
  await closeWindows(player);

  await must(host, { type: "endEpisode" });
  for (const [winner, loser, out] of [
    [rivals[1], pylon, toast],
    [watt, rivals[0], rivals[3]],
    [glitter, rivals[2], rivals[4]],
  ]) {
    await must(host, { type: "startChallenge", format: "contest", stakes: "elimination", entrants: [winner, loser] });
    const contest = await latest(host, "challenges");
    for (const [actor, face] of [
      [winner, 6],
      [loser, 1],
    ]) {
      await host.evaluate(() => globalThis.riggedDice.splice(0));
      await rig(host, new Array(12).fill(face));
      await must(host, { type: "rollEntrants", challenge: contest, actors: [actor] });
    }
    await must(host, { type: "closeChallenge", challenge: contest });
    await must(host, { type: "eliminate", actor: out });
    await must(host, { type: "endEpisode" });
  }
  await setTheme(player, "dark");
  const season = await launch(player, "ranking-star", "#ea-season");
  await season.locator("tbody").waitFor();
  await place(season, { height: 560 });
  await save("season", season);
});
