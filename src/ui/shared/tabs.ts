import type { Application } from "../../foundry/bases";
import { t } from "../../foundry/text";

export interface Tab {
  id: string;
  /** A language key. */
  label: string;
  /** A count of what waits there. */
  badge?: number;
}

/** Data for the `ea-tabs` partial. The open tab is `local.tab`. */
export const tabsView = (tabs: Tab[], open: string) =>
  tabs.map(({ id, label, badge }) => ({ label: t(label), badge, open: id === open, set: JSON.stringify({ tab: id }) }));

/** Opens a tab of a window from outside it, as its user would. */
export async function showTab(app: Application, tab: string): Promise<void> {
  const buttons = [...app.element.querySelectorAll<HTMLElement>(".ea-tabs button")];
  buttons.find(({ dataset }) => dataset.set === JSON.stringify({ tab }))?.click();
  await app.render();
}
