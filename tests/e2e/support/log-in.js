// How a page becomes a user at the table. A run against real Foundry replaces this file.

export async function untilReady(page) {
  await page.waitForFunction(() => globalThis.standIn?.started, null, { polling: 20 });
  await page.evaluate(() => globalThis.standIn.started);
}

export async function logIn(page, { server, world, seat }) {
  const response = await page.goto(server.seatUrl(world, seat), { waitUntil: "domcontentloaded" });
  if (!response.ok()) throw new Error(await response.text());
  await untilReady(page);
}
