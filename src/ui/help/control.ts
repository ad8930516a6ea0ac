import { openJournal } from "../../foundry/guides";
import { inBackground, SYSTEM_ID } from "../../foundry/system";
import { t } from "../../foundry/text";
import { pageFor, type Topic } from "./topics";

export function openHelp(topic: Topic = "summary"): Promise<unknown> {
  const { journal, pageId } = pageFor(topic);
  return openJournal(`Compendium.${SYSTEM_ID}.rules.JournalEntry.${journal}`, { pageId });
}

/** Puts a question mark in a window's title bar. */
export function addHelpControl(frame: HTMLElement, open: () => Promise<unknown>): void {
  const button = Object.assign(frame.ownerDocument.createElement("button"), {
    type: "button",
    className: "header-control icon fa-solid fa-circle-question",
    ariaLabel: t("EA.Help.Open"),
  });
  button.dataset.tooltipText = t("EA.Help.Open");
  button.addEventListener("click", () => inBackground(open()));
  frame.querySelector('.window-header [data-action="close"]')?.before(button);
}
