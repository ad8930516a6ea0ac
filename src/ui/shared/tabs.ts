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
