// What the specs of a bad night share.
import { season } from "../support/audience";
import { expect } from "../support/fixtures";
import { cast, checkCards, must, status } from "../support/show";

export const core = { tag: "@core" };

export const learn = async (host, actor, ...features) => {
  for (const feature of features) await must(host, { type: "giveFeature", actor, feature });
};

/** Marble has Play to the Crowd and 1 Sentiment to pay for it. Pebble, the ally's, has Inspire. */
export async function seatAll(table, ...others) {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1");
  const pebble = await cast(table, host, "Pebble", "player2");
  await learn(host, marble, "play-to-the-crowd");
  await learn(host, pebble, "inspire");
  await must(host, { type: "adjust", actor: marble, of: "sentiment", amount: 1 });
  const [player, ally, ...rest] = await Promise.all(["player1", "player2", ...others].map((seat) => table.join(seat)));
  return { host, player, ally, rest, marble, pebble };
}

export const button = (scope, name) => scope.getByRole("button", { name });
export const lastCard = (page) => checkCards(page).last();
export const outcome = (page) => lastCard(page).locator(".ea-outcome");
export const faces = (page) => lastCard(page).locator(".ea-dice .ea-die b");
export const destiny = async (page, actor) => (await status(page, actor)).destiny;
export const closeWindow = (window) => window.locator('[data-action="close"]').click();

export const expectStatus = (page, actor, expected) => expect.poll(() => status(page, actor)).toMatchObject(expected);

/** Rerolls the first 1 on the latest card. */
export async function playToTheCrowd(page) {
  await button(lastCard(page), "Play to the Crowd…").click();
  await button(lastCard(page), "Play to the Crowd on 1").first().click();
}

/** The command with which `actor` uses the feature with this key, on the latest check of `roller` if given. */
export async function using(page, actor, key, roller, picks = {}) {
  const item = await page.evaluate(
    ([id, wanted]) => game.actors.get(id).items.find(({ system }) => system.key === wanted).id,
    [actor, key],
  );
  const on = roller && { actor: roller, check: (await status(page, roller)).checks.at(-1).id };
  return { type: "useAbility", actor, item, effect: 0, on, picks };
}

export async function openVote(table, host) {
  await must(host, { type: "openVote" });
  await table.sync();
  return Object.keys((await season(host)).votes).at(-1);
}

/** Places an unlinked token for each name, in a new scene, and returns the ids by which commands know them. */
export const placeTokens = (host, actorId, names) =>
  host.evaluate(
    async ([actorId, names]) => {
      const scene = await CONFIG.Scene.documentClass.create({ name: "Studio" });
      const data = names.map((name) => ({ name, actorId, actorLink: false }));
      return (await scene.createEmbeddedDocuments("Token", data)).map(({ id }) => `${scene.id}-${id}`);
    },
    [actorId, names],
  );

export const permit = (table, host, seat, permission) =>
  host.evaluate(
    async ([user, name]) => void (await game.users.get(user).update({ permissions: { [name]: true } })),
    [table.userId(seat), permission],
  );
