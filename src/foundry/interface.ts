/** Foundry's own interface: the hotbar, enriched text, the chat log and cached templates. */
import { world, type Data } from "./system";

/** Puts a script on this user's hotbar. One that they already have is used again. */
export async function addToHotbar(slot: number, data: { name: string; img: string; command: string }): Promise<void> {
  const { macros, user } = world();
  const writer = CONFIG.Macro.documentClass as unknown as { create(data: Data): Promise<Macro.Stored | undefined> };
  const macro =
    macros.find(({ isAuthor, command }) => isAuthor && command === data.command) ??
    (await writer.create({ ...data, type: "script", author: user.id }));
  if (macro) await user.assignHotbarMacro(macro, slot);
}

export const mayUseScripts = (): boolean => world().user.can("MACRO_SCRIPT");

export interface Enricher {
  id: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray): Promise<HTMLElement | null>;
  /** Called with a wrapper round the element, each time that it enters a page. */
  onRender?(wrapper: HTMLElement): void;
}

export function addEnricher(enricher: Enricher): void {
  (CONFIG.TextEditor.enrichers as unknown[]).push(enricher);
}

export async function redrawMessage(id: string): Promise<void> {
  const message = world().messages.get(id);
  if (message) await (ui.chat as unknown as { updateMessage(message: unknown): Promise<void> }).updateMessage(message);
}

/** Points a partial's short name at what Foundry now holds for its path. */
export function renamePartial(path: string, name: string): void {
  const template = Handlebars.partials[path] as Handlebars.Template | undefined;
  if (template) Handlebars.registerPartial(name, template);
}

export function setInitiative(formula: string): void {
  Object.assign(CONFIG.Combat.initiative, { formula, decimals: 0 });
}
