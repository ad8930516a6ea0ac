import { tourGuestGames } from "./catalogue/guest-games";
import { latest, playEpisode, playOpening, seatCast } from "./catalogue/season";
import { give, must, roll, status } from "./show";

/** Plays every game for a while, stops in the middle of a vote, and returns the world with what it must read as. */
export async function worldToSave(table) {
  await tourGuestGames(table, () => undefined);
  const [host, player] = [await table.join("host"), await table.join("player1")];
  const cast = await seatCast(table, host);
  const [lead, second, third] = cast.players;
  await playOpening(host, cast);
  await playEpisode(host, player, cast);
  await must(host, { type: "setShadow", actor: second, tally: 7 });
  await must(host, { type: "openVote", team: await host.evaluate((id) => game.actors.get(id).system.team, lead) });
  await must(player, {
    type: "castBallot",
    actor: lead,
    vote: await latest(host, "votes"),
    target: second,
    stance: "against",
  });
  await give(host, third, "spacey", 2);
  await roll(host, third, [6, 5], { attribute: "social" });

  const keys = await host.evaluate(
    async (types) => {
      const packs = game.packs.filter(({ documentName }) => documentName === "Item");
      const shipped = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const missing = types.filter((type) => !game.items.some((item) => item.type === type));
      const sample = (type) => ({
        name: "Sample",
        type,
        ...shipped.find((item) => item.type === type)?.toObject(),
        folder: null,
      });
      await CONFIG.Item.documentClass.createDocuments(missing.map(sample));
      return game.settings.get("elimination-arc", "keys")[game.world.id];
    },
    await host.evaluate(() => Object.keys(CONFIG.Item.dataModels)),
  );
  for (const game of ["stress", "deathmatch", "roles", "storypath"]) await must(host, { type: "endSession" }, { game });
  const statuses = Object.fromEntries(await Promise.all(cast.players.map(async (id) => [id, await status(host, id)])));
  await table.sync();
  return { keys, statuses, blind: third, world: table.dump() };
}
