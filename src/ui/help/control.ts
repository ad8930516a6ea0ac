import { openJournal } from "../../foundry/guides";
import { inBackground, SYSTEM_ID } from "../../foundry/system";
import { t } from "../../foundry/text";
import { pageFor, type Topic } from "./topics";

export function openHelp(topic: Topic = "summary"): Promise<unknown> {
  const { journal, pageId } = pageFor(topic);
  return openJournal(`Compendium.${SYSTEM_ID}.rules.JournalEntry.${journal}`, { pageId });
}

/** Puts a question mark in a window's title bar. The topic is asked for at the click, since it may follow the tab. */
export function addHelpControl(frame: HTMLElement, topic: () => Topic | undefined): void {
  const button = Object.assign(frame.ownerDocument.createElement("button"), {
    type: "button",
    className: "header-control icon fa-solid fa-circle-question",
    ariaLabel: t("EA.Help.Open"),
  });
  button.dataset.tooltipText = t("EA.Help.Open");
  button.addEventListener("click", () => inBackground(openHelp(topic())));
  frame.querySelector('.window-header [data-action="close"]')?.before(button);
}
