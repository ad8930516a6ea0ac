// What the parts of the catalogue share. Nothing here finds a control by its words, so it runs in any language.
import { expect } from "../fixtures";
import { openSheet } from "../show";

export const CARDS = "#chat .chat-log .ea-card";

export const closeWindows = (page, except = "") =>
  page.evaluate(async (kept) => {
    const open = [...foundry.applications.instances.values()].filter(({ element }) => element?.matches(".ea-window"));
    await Promise.all(open.filter(({ id }) => id !== kept).map((app) => app.close({ animate: false })));
  }, except);

/** Clicks a control even if another window lies over it. */
export const press = (within, selector) => within.locator(selector).first().dispatchEvent("click");

/** Opens what the Actors sidebar's button with this icon opens. */
export async function launch(page, icon, id) {
  await page.locator('#sidebar [role="tab"][data-tab="actors"]').dispatchEvent("click");
  await press(page, `.ea-launchers button:has(.fa-${icon})`);
  await page.locator('#sidebar [role="tab"][data-tab="chat"]').dispatchEvent("click");
  return page.locator(id);
}

export async function openTab(window, id) {
  const tab = window.locator(`.ea-tabs [data-set='{"tab":"${id}"}']`);
  await tab.dispatchEvent("click");
  await expect(tab).toHaveAttribute("aria-current", "true");
}

export async function openDocument(page, uuid) {
  const id = await page.evaluate(async (each) => (await (await fromUuid(each)).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

/** Ways to show screens to `look(name, locator)`, which is called once for each. */
export function guide(look) {
  async function show(name, window) {
    // Each is shown alone: axe counts the title bars of two of Foundry's windows as two banners.
    await closeWindows(window.page(), await window.first().evaluate((element) => element.closest(".ea-window")?.id));
    await look(name, window);
  }

  /** Shows a window, on each of its tabs if it has any. */
  async function tabs(name, window) {
    await window.waitFor();
    const sets = await window.locator(".ea-tabs [data-set]").evaluateAll((all) => all.map((each) => each.dataset.set));
    if (!sets.length) await show(name, window);
    for (const { tab } of sets.map((set) => JSON.parse(set))) {
      await openTab(window, tab);
      await show(`${name}-${tab}`, window);
    }
  }

  /** Shows every tab, and then clears the page. */
  async function visit(name, window) {
    await tabs(name, window);
    await closeWindows(window.page());
  }

  /** Shows the window that a control on a sheet opens. */
  async function dialog(name, page, actor, control, tab = "") {
    const sheet = await openSheet(page, actor);
    if (tab) await openTab(sheet, tab);
    await press(sheet, control);
    await visit(name, page.locator(`.ea-window:not([id="${await sheet.getAttribute("id")}"])`));
  }

  /** Shows a sheet for one Item of each type, up to `most`, in these compendiums. */
  async function items(page, packs, most = Infinity) {
    const byType = await page.evaluate(async (names) => {
      const all = await Promise.all(names.map((name) => game.packs.get(`elimination-arc.${name}`).getDocuments()));
      const samples = new Map(all.flat().map((item) => [item.type, { ...item.toObject(), folder: null }]));
      const copies = await CONFIG.Item.documentClass.createDocuments([...samples.values()]);
      return copies.map(({ type, uuid }) => [type, uuid]);
    }, packs);
    for (const [type, uuid] of byType.slice(0, most)) await visit(`item-${type}`, await openDocument(page, uuid));
  }

  return { show, tabs, visit, dialog, items };
}
