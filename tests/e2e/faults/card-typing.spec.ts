import { expect, test } from "../support/fixtures";
import { cards, cast, must } from "../support/show";

test("an answer being typed on a card survives Foundry replacing the card", async ({ table }) => {
  const host = await table.join("host");
  const actor = await cast(table, host, "Marble");
  await must(host, { type: "giveFeature", actor, feature: "perfect-recall" });
  const item = await host.evaluate((id) => game.actors.get(id).items.contents[0].id, actor);
  await must(host, { type: "useAbility", actor, item, effect: 0, text: "Who had the key?" });
  const reply = cards(host).last().getByRole("textbox");
  await reply.fill("The butler");
  const typedIn = await reply.elementHandle();
  await host.evaluate(async () => void (await game.messages.contents.at(-1).update({ flavor: "Changed" })));
  await expect.poll(() => typedIn.evaluate((element) => element.isConnected)).toBe(false);
  await expect(reply).toHaveValue("The butler");
});
