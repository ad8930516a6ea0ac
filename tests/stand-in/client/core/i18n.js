import { getProperty, mergeObject } from "../../common/objects.js";
import { V14, boot } from "./environment.js";
import { fetchJsonWithTimeout } from "./utils.js";

const CORE = {
  Yes: "Yes",
  No: "No",
  Cancel: "Cancel",
  Close: "Close",
  Confirm: "Confirm",
  Delete: "Delete",
  Name: "Name",
};
const ACCENTED = { a: "á", e: "é", i: "í", o: "ó", u: "ú", A: "Á", E: "É", I: "Í", O: "Ó", U: "Ú" };

/** Accents, brackets and a third more length: what is left plain was never localised, and what is cut off has no room. */
function pseudo(value) {
  if (typeof value !== "string") return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, pseudo(v)]));
  const accented = value.replace(/\{[^}]*\}|<[^>]*>|&\w+;|[aeiou]/gi, (match) => ACCENTED[match] ?? match);
  return `⟦${accented}${" ~~~".repeat(Math.ceil(value.length / 12))}⟧`;
}

const fill = (text, data) => text.replace(/\{([^}]+)\}/g, (_match, key) => data[key]);

async function load(lang) {
  const files = (boot.manifest.languages ?? []).filter((entry) => entry.lang === lang);
  const all = await Promise.all(files.map(({ path }) => fetchJsonWithTimeout(`systems/${boot.manifest.id}/${path}`)));
  return all.reduce((merged, strings) => mergeObject(merged, strings), { ...CORE });
}

export class Localization {
  lang = boot.language === "pseudo" ? "en" : boot.language;
  translations = {};
  _fallback = {};
  #loading = load(this.lang);

  async initialize() {
    this.translations = await this.#loading;
    if (this.lang !== "en") this._fallback = await load("en");
    if (boot.language === "pseudo") this.translations = pseudo(this.translations);
    document.documentElement.lang = this.lang;
    for (const name of CONST.ALL_DOCUMENT_TYPES) {
      for (const [type, model] of Object.entries(CONFIG[name].dataModels ?? {})) {
        CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
        Localization.localizeDataModel(model);
      }
    }
  }

  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
    const visit = (schema, path) => {
      for (const [name, field] of Object.entries(schema.fields ?? {})) {
        for (const part of ["label", "hint"]) {
          const key = prefixes
            .map((prefix) => `${prefix}.FIELDS.${path}${name}.${part}`)
            .findLast((k) => game.i18n.has(k));
          if (key) field[part] = game.i18n.localize(key);
        }
        visit(field, `${path}${name}.`);
        if (field.element) visit(field.element, `${path}${name}.element.`);
      }
    };
    visit(model.schema, "");
  }

  #find(key, fallback = true) {
    const places = fallback ? [this.translations, this._fallback] : [this.translations];
    return places.map((strings) => getProperty(strings, key)).find((text) => typeof text === "string");
  }

  has(key, fallback = true) {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key, data) {
    const text = this.#find(key) ?? key;
    return V14 && data ? fill(text, data) : text;
  }

  format(key, data = {}) {
    return fill(this.#find(key) ?? key, data);
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
