import { deepClone } from "../../common/objects.js";
import { DataField } from "../data/field.js";
import { DataModel } from "../data/model.js";
import { V14, boot } from "./environment.js";
import { Hooks } from "./hooks.js";

// Seats of the rehearsal table share one browser, but must not share what Foundry would keep in separate ones.
const storageKey = (id) => (boot.sharedBrowser ? `${boot.seat}:${id}` : id);

export class ClientSettings {
  settings = new Map();
  menus = new Map();
  storage = new Map([["client", localStorage]]);

  register(namespace, key, data) {
    if (!namespace || !key) throw new Error("A setting needs both a namespace and a key.");
    const id = `${namespace}.${key}`;
    const initial = data.type instanceof DataField ? data.type.getInitialValue({}) : undefined;
    this.settings.set(id, { scope: "client", default: initial ?? null, ...data, namespace, key, id });
  }

  registerMenu(namespace, key, data) {
    if (!(data.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu's type must be a subclass of ApplicationV2.");
    }
    this.menus.set(`${namespace}.${key}`, { ...data, namespace, key: `${namespace}.${key}` });
  }

  #config(namespace, key) {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #document({ id, scope }) {
    return this.storage.get("world").getSetting(id, scope === "user" ? game.userId : null);
  }

  /** Turns stored JSON into the setting's type. */
  cast(id, value) {
    const type = this.settings.get(id)?.type;
    if (!type || value === null || value === undefined) return value;
    if (type instanceof DataField) return type.initialize(type.clean(value));
    if (type.prototype instanceof DataModel) return type.fromSource(value);
    return [String, Number, Boolean].includes(type) ? type(value) : value;
  }

  get(namespace, key) {
    const { id, scope, default: initial } = this.#config(namespace, key);
    const held = scope === "client" ? null : this.#document({ id, scope });
    if (held && game._documentsReady) return held.value;
    const stored = scope === "client" ? localStorage.getItem(storageKey(id)) : held?._source.value;
    return this.cast(id, typeof stored === "string" ? JSON.parse(stored) : deepClone(initial));
  }

  async set(namespace, key, value, options = {}) {
    const config = this.#config(namespace, key);
    if (config.type instanceof DataField) {
      value = config.type.clean(value);
      const failure = config.type.validate(value);
      if (failure) throw new Error(`${config.id}: ${failure}`);
    }
    const json = JSON.stringify(value === undefined ? config.default : value);
    if (config.scope === "client") {
      const changed = localStorage.getItem(storageKey(config.id)) !== json;
      localStorage.setItem(storageKey(config.id), json);
      if (changed) config.onChange?.(this.get(namespace, key), options);
      if (changed) Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
      return this.get(namespace, key);
    }
    if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    const user = config.scope === "user" ? game.userId : null;
    const held = this.#document(config);
    if (held) await held.update({ value: json }, options);
    else await CONFIG.Setting.documentClass.create({ key: config.id, user, value: json }, options);
    return this.get(namespace, key);
  }
}

export const MODE_SETTING = V14 ? "messageMode" : "rollMode";

export function applyTheme() {
  const { applications, interface: chrome } = game.settings.get("core", "uiConfig").colorScheme;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const paint = (element, theme) => {
    element.classList.remove("theme-light", "theme-dark");
    element.classList.add(`theme-${theme || preferred}`);
  };
  paint(document.body, applications);
  paint(document.getElementById("interface"), chrome);
}

export function registerCoreSettings(settings) {
  const onChange = () => ui.chat.showMode();
  settings.register("core", MODE_SETTING, { type: String, default: V14 ? "public" : "publicroll", onChange });
  settings.register("core", "uiConfig", {
    default: { colorScheme: { applications: "", interface: "" } },
    onChange: applyTheme,
  });
  settings.register("core", "diceConfiguration", { default: {} });
  settings.register("core", "language", { type: String, default: game.i18n.lang });
  settings.register("core", "tourProgress", { default: {} });
  settings.register("core", "adventureImports", { scope: "world", default: {} });
}
