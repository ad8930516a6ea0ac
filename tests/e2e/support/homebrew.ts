import { expect } from "./fixtures";

/** Creates a world Item and opens the Edit tab of its sheet. */
export async function newItem(host, type, name, system = {}) {
  const id = await host.evaluate(
    async (data) => (await (await CONFIG.Item.documentClass.create(data)).sheet.render({ force: true })).id,
    { type, name, system },
  );
  const sheet = host.locator(`[id="${id}"]`);
  await sheet.locator(".ea-tabs").getByRole("button", { name: "Edit", exact: true }).click();
  await expect(sheet.locator(".ea-form").first()).toBeVisible();
  return sheet;
}

export async function enter(field, value) {
  await field.fill(value);
  await field.blur();
}
