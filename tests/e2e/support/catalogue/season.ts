// A lively world in mid-season, set up through the API.
import { rig } from "../fixtures";
import { give, must, roll } from "../show";

const board = (page) => page.evaluate(() => game.actors.get("eliminationArc00").toObject().system);
export const latest = async (page, collection) => Object.keys((await board(page))[collection]).at(-1);

export const itemOf = (page, actor, key) =>
  page.evaluate(([id, of]) => game.actors.get(id).items.find(({ system }) => system.key === of).id, [actor, key]);

const PILOT = "Compendium.elimination-arc.pilot.Adventure.pilotAdventure00";
const NAMES = {
  players: ["Glitter", "Pylon", "Watt", "Chamomile", "Prickle", "Toast"],
  rivals: ["Trophy", "Carat", "Sprinkles", "Atlas", "Kettlebell", "Helium"],
  teams: ["The Odds and Ends", "The Top Shelf"],
};

/** Imports the pilot, gives its contestants to the seats in order, and returns the ids of `NAMES`. */
export const seatCast = (table, host) =>
  host.evaluate(
    async ([pilot, names, users]) => {
      await (await fromUuid(pilot)).import();
      for (const [at, name] of names.players.entries())
        await game.actors.getName(name).update({ ownership: { [users[at]]: 3 } });
      const idOf = (name) => game.actors.getName(name).id;
      return Object.fromEntries(Object.entries(names).map(([group, all]) => [group, all.map(idOf)]));
    },
    [PILOT, NAMES, NAMES.players.map((_, at) => table.userId(`player${at + 1}`))],
  );

/** Plays three episodes, and clears the chat. */
export async function playOpening(host, { players, rivals }) {
  const [lead, second] = players;
  for (const [episode, out] of [rivals.at(-1), ""].entries()) {
    for (const [at, actor] of players.entries()) {
      const amount = [3, -1, 2, 1, -2, 4, 1][(at + episode * 3) % 7];
      await must(host, { type: "adjust", actor, of: "sentiment", amount });
    }
    if (out) await must(host, { type: "eliminate", actor: out });
    else await give(host, lead, "leg", 2);
    await must(host, { type: "endEpisode" });
  }
  await must(host, { type: "endEpisode" });
  for (const feature of ["prepared-pool", "pattern-recognition", "read-the-room"])
    await must(host, { type: "giveFeature", actor: lead, feature });
  await give(host, second, "pushy");
  await host.evaluate(
    async () => void (await CONFIG.ChatMessage.documentClass.deleteDocuments(game.messages.map(({ id }) => id))),
  );
}

/** Fills the episode with one of each kind of card. */
export async function playEpisode(host, player, { players, rivals }) {
  const [lead, second, third] = players;
  const use = async (key, more = {}) =>
    must(player, { type: "useAbility", actor: lead, item: await itemOf(host, lead, key), effect: 0, ...more });

  await must(host, { type: "setBias", key: "theorists" });
  await must(host, { type: "adjust", actor: lead, of: "sentiment", amount: 4 });
  await must(host, { type: "award", actors: [second, third], award: "dramaticMoment" });
  await must(host, { type: "giveLevel", actor: lead });
  await must(host, { type: "adjust", actor: lead, of: "destiny", amount: 3 });
  await must(host, { type: "springTwist", target: third, key: "budgetCuts" });
  await use("read-the-room");
  await use("pattern-recognition", { text: "Is the cake real?" });
  await rig(player, [6]);
  await use("prepared-pool");
  await rig(player, [6, 3, 1]);
  await player.evaluate(() => game.system.api.rollPool({ pool: 3, difficulty: 2 }));
  await must(player, { type: "askReckoning", actor: lead, item: await itemOf(host, lead, "leg") });
  await must(host, { type: "startChallenge", template: "meltdown", entrants: [second, third] });
  await must(host, { type: "rollEntrants", challenge: await latest(host, "challenges"), actors: [second] });
  await must(host, { type: "closeChallenge", challenge: await latest(host, "challenges") });
  const entrants = [...players.slice(1, 4), ...rivals.slice(0, 3)];
  await must(host, { type: "startChallenge", template: "pilot-roof", stakes: "elimination", entrants });
  await must(host, { type: "rollEntrants", challenge: await latest(host, "challenges") });
  await roll(host, second, [6, 6, 6, 6, 6], { attribute: "mental" });
  await host.evaluate(() => globalThis.riggedDice.splice(0));
}
