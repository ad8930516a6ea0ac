// A lively world in mid-season, set up through the API.
import { rig } from "../fixtures";
import { cast, give, must, roll } from "../show";

const board = (page) => page.evaluate(() => game.actors.get("eliminationArc00").toObject().system);
export const latest = async (page, collection) => Object.keys((await board(page))[collection]).at(-1);

/** The players' contestants, in the order of their seats, and the rivals. */
export async function seatCast(table, host) {
  const players = [];
  for (const [at, name] of ["Marble", "Paperclip", "Glitter", "Teapot"].entries())
    players.push(await cast(table, host, name, `player${at + 1}`, { goal: "Be impossible to forget" }));
  await must(host, { type: "createTeam", name: "The Hopefuls", members: players });
  const words = { names: ["Kazoo", "Ladle", "Anvil", "Brick"], roles: ["Heel"], goals: ["Get a spin-off"] };
  await must(host, { type: "generateRivals", size: 4, teamNames: ["The Golds"], ...words });
  const ids = (type) => host.evaluate((of) => game.actors.filter((it) => it.type === of).map(({ id }) => id), type);
  return { players, rivals: await ids("rival"), teams: await ids("team") };
}

/** Plays two episodes, and stops as the third begins. */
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
  for (const feature of ["play-to-the-crowd", "stage-presence", "prepared-pool", "pattern-recognition", "read-the-room"])
    await host.evaluate(([actor, key]) => game.system.api.run({ type: "giveFeature", actor, feature: key }), [lead, feature]);
  await must(host, { type: "setArchetypeLevel", actor: second, archetype: "leader", level: 1 });
  await give(host, second, "pushy");
  await host.evaluate(async () => void (await CONFIG.ChatMessage.documentClass.deleteDocuments(game.messages.map(({ id }) => id))));
}

/** Fills the episode with one of each kind of card. */
export async function playEpisode(host, player, { players, rivals }) {
  const [lead, second, third] = players;
  const itemOf = (key) =>
    host.evaluate(([id, of]) => game.actors.get(id).items.find(({ system }) => system.key === of).id, [lead, key]);
  const use = async (key, more = {}) =>
    must(player, { type: "useAbility", actor: lead, item: await itemOf(key), effect: 0, ...more });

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
  await must(player, { type: "askReckoning", actor: lead, item: await itemOf("leg") });
  await must(host, { type: "startChallenge", template: "meltdown" });
  await must(host, { type: "rollEntrants", challenge: await latest(host, "challenges"), actors: players.slice(1) });
  await must(host, { type: "closeChallenge", challenge: await latest(host, "challenges") });
  const entrants = [...players.slice(0, 3), ...rivals.slice(0, 3)];
  await must(host, { type: "startChallenge", name: "Soap Slide", format: "race", stakes: "elimination", entrants });
  await must(host, { type: "rollEntrants", challenge: await latest(host, "challenges") });
  await roll(host, second, [6, 6, 6, 6, 6], { attribute: "mental" });
  await host.evaluate(() => globalThis.riggedDice.splice(0));
}
