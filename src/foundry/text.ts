import { world, type Data } from "./system";

// These are slow to make, and Foundry reloads the page to change its language.
let plurals: Intl.PluralRules | undefined;
let percents: Intl.NumberFormat | undefined;

/** A language key with its placeholders filled. With a `count`, the key may be a branch of plural forms. */
export function t(key: string, data: Record<string, string | number> = {}): string {
  const { i18n } = world();
  const forms =
    typeof data.count === "number" ? [(plurals ??= new Intl.PluralRules(i18n.lang)).select(data.count), "other"] : [];
  const form = forms.map((each) => `${key}.${each}`).find((each) => i18n.has(each));
  return i18n.format(form ?? key, data as Record<string, string>);
}

export const listed = (items: string[]): string => world().i18n.getListFormatter().format(items);

/** With a true minus sign, which lines up with the plus. */
export const signed = (number: number): string => (number < 0 ? `−${String(-number)}` : `+${String(number)}`);

/** A chance from 0 to 1. Only the certain and the impossible read as 100% and 0%. */
export function percent(chance: number): string {
  const format = (value: number) =>
    (percents ??= new Intl.NumberFormat(world().i18n.lang, { style: "percent" })).format(value);
  if (chance > 0 && chance < 0.005) return `<${format(0.01)}`;
  return chance >= 0.995 && chance < 1 - 1e-13 ? `>${format(0.99)}` : format(chance);
}

/** Stored rich text, ready to show. Secret blocks are left out unless asked for. */
export const enrich = (html: string, options: Data = {}): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets: false, ...options });

export const renderTemplate = (path: string, data: object): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(path, data as Data);

export const loadPartials = (paths: Record<string, string>): Promise<unknown> =>
  foundry.applications.handlebars.loadTemplates(paths);
