// How a page becomes a user at the stand-in's table. foundry-table.js does the same on Foundry.

export const ping = (page) => page.evaluate(() => globalThis.standIn.ping());

export async function untilReady(page) {
  await page.waitForFunction(() => globalThis.standIn?.started, null, { polling: 20 });
  await page.evaluate(() => globalThis.standIn.started);
}

export async function logIn(page, { server, world, seat }) {
  const response = await page.goto(server.seatUrl(world, seat), { waitUntil: "domcontentloaded" });
  if (!response.ok()) throw new Error(await response.text());
  await untilReady(page);
}
