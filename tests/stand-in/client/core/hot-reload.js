// What Foundry does with a changed file when its server runs with --hotReload.
import { mergeObject } from "../../common/objects.js";
import { instances } from "../apps/application.js";
import { compile } from "../apps/templates.js";
import { Hooks } from "./hooks.js";

export function hotReload({ data }) {
  if (!Hooks.call("hotReload", { packageType: "system", packageId: game.system.id, ...data })) return;
  const { extension, path, content } = data;
  if (extension === "css") {
    const imports = document.querySelector("head style");
    imports.textContent = imports.textContent.replace(/(\.css)(\?\d+)?"/g, `$1?${Date.now()}"`);
    return;
  }
  if (extension === "json") mergeObject(game.i18n.translations, JSON.parse(content));
  else Handlebars.registerPartial(path, compile(content));
  for (const app of instances.values()) app.render();
}
