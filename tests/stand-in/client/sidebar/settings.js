import { escapeHTML } from "../../common/objects.js";
import { ApplicationV2 } from "../apps/application.js";
import { DataField } from "../data/field.js";
import { BooleanField, NumberField, StringField } from "../data/simple-fields.js";
import { AbstractSidebarTab, Drawn, button } from "./panel.js";

const localize = (key = "") => escapeHTML(game.i18n.localize(key));
const editable = () =>
  [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.can("SETTINGS_MODIFY")),
  );

function fieldOf({ type, choices, range }) {
  if (type instanceof DataField) return type;
  if (type === Boolean) return new BooleanField();
  return new (type === Number ? NumberField : StringField)({ required: true, choices, ...range });
}

async function save(_event, _form, { object }) {
  let reload = false;
  for (const { id, namespace, key, requiresReload } of editable()) {
    if (object[id] === game.settings.get(namespace, key)) continue;
    await game.settings.set(namespace, key, object[id]);
    reload ||= requiresReload;
  }
  if (reload) location.reload();
}

export class SettingsConfig extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"], resizable: true },
    position: { width: 640 },
    form: { handler: save, closeOnSubmit: true },
    actions: {
      openSubmenu: (_event, target) => new (game.settings.menus.get(target.dataset.key).type)().render({ force: true }),
    },
  };

  _markup() {
    const menus = [...game.settings.menus.values()]
      .filter(({ restricted }) => !restricted || game.user.can("SETTINGS_MODIFY"))
      .map(
        ({
          key,
          name,
          label,
          hint,
          icon = "",
        }) => `<div class="form-group"><label>${localize(name)}</label><div class="form-fields">
        ${button("openSubmenu", icon, game.i18n.localize(label), `data-key="${key}"`)}</div><p class="hint">${localize(hint)}</p></div>`,
      );
    const groups = editable().map((setting) => {
      const { id, namespace, key, name, hint } = setting;
      const input = { name: id, value: game.settings.get(namespace, key), localize: true };
      return fieldOf(setting).toFormGroup({ label: name, hint, localize: true, rootId: this.id }, input).outerHTML;
    });
    return `<div class="standard-form scrollable">${[...menus, ...groups].join("") || "<p>There are no settings for this seat.</p>"}</div>
      <footer class="form-footer"><button type="submit">Save Changes</button></footer>`;
  }
}

export class Settings extends AbstractSidebarTab {
  static tabName = "settings";
  static label = "Settings";
  static icon = "fa-gears";
  static DEFAULT_OPTIONS = {
    actions: {
      configure: () => game.settings.sheet.render({ force: true }),
      theme: (_event, { value }) =>
        game.settings.set("core", "uiConfig", { colorScheme: { applications: value, interface: value } }),
      async tour(_event, { value }) {
        await game.tours.get(value).reset();
        await game.tours.get(value).start();
      },
    },
  };

  _markup() {
    const tours = game.tours.filter(
      (tour) => tour.config.display && tour.canStart && (!tour.config.restricted || game.user.isGM),
    );
    const keys = [...game.keybindings.actions].flatMap(([id, { name }]) =>
      game.keybindings.bindings
        .get(id)
        .map(
          ({ key, modifiers = [] }) =>
            `<p>${localize(name)}: <kbd>${[...modifiers, key.replace(/^(Key|Digit)/, "")].join(" + ")}</kbd></p>`,
        ),
    );
    return `<div class="scrollable"><section class="info"><h2>${escapeHTML(game.system.title)} ${escapeHTML(game.system.version)}</h2>
      <p class="hint">On a stand-in for Foundry VTT v${game.release.generation}.</p></section>
      <section class="settings flexcol"><h3>Settings</h3>${button("configure", "fa-gears", "Game Settings")}
      <div class="flexrow">${button("theme", "fa-sun", "Light", `value="light"`)}${button("theme", "fa-moon", "Dark", `value="dark"`)}</div></section>
      <section class="documentation flexcol">${tours.length ? "<h3>Tours</h3>" : ""}
      ${tours.map((tour) => button("tour", "fa-person-hiking", tour.title, `value="${tour.key}"`)).join("")}</section>
      <section><h3>Keys</h3>${keys.join("")}</section></div>`;
  }
}
