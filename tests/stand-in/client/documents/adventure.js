import { DOCUMENTS } from "../../common/documents.js";
import { Hooks } from "../core/hooks.js";
import { ObjectField, SetField } from "../data/nested-fields.js";
import { ClientDocument } from "./client-document.js";
import * as s from "./schema.js";

const CONTENTS = ["Folder", "Actor", "Combat", "Item", "JournalEntry", "Scene", "RollTable", "Macro"];

/** A whole document, held inline. */
class InlineDocumentField extends ObjectField {
  initialize(source) {
    return new CONFIG[this.options.documentName].documentClass(source);
  }
  toObject(document) {
    return document.toObject();
  }
}

export class Adventure extends ClientDocument {
  static documentName = "Adventure";
  static ICON = "fa-solid fa-folder-tree";

  static defineSchema() {
    const contents = CONTENTS.map((name) => [
      DOCUMENTS[name].collection,
      new SetField(new InlineDocumentField({ documentName: name })),
    ]);
    const listing = {
      name: s.name(),
      img: s.image(),
      caption: s.html(),
      description: s.html(),
      folder: s.reference("Folder"),
      sort: s.number(),
    };
    return { ...s.common(), ...listing, ...Object.fromEntries(contents) };
  }

  async prepareImport() {
    const plan = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const name of CONTENTS) {
      for (const document of this[DOCUMENTS[name].collection]) {
        (plan[game.collections.get(name).has(document.id) ? "toUpdate" : "toCreate"][name] ??= []).push(
          document.toObject(),
        );
        plan.documentCount += 1;
      }
    }
    return plan;
  }

  async importContent({ toCreate, toUpdate }) {
    const result = { created: {}, updated: {} };
    for (const [name, data] of Object.entries(toCreate)) {
      result.created[name] = await CONFIG[name].documentClass.createDocuments(data, {
        keepId: true,
        renderSheet: false,
      });
    }
    for (const [name, data] of Object.entries(toUpdate)) {
      result.updated[name] = await CONFIG[name].documentClass.updateDocuments(data, {
        diff: false,
        recursive: false,
        noHook: true,
      });
    }
    return result;
  }

  async import({ dialog = true, ...options } = {}) {
    const plan = await this.prepareImport(options);
    const nothing = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, plan.toCreate, plan.toUpdate)) return nothing;
    if (dialog && Object.keys(plan.toUpdate).length) {
      const content = "<p>Some of this Adventure is already in the world, and will be overwritten.</p>";
      if (!(await foundry.applications.api.DialogV2.confirm({ window: { title: "Overwrite?" }, content })))
        return nothing;
    }
    const result = await this.importContent(plan);
    await game.settings.set("core", "adventureImports", {
      ...game.settings.get("core", "adventureImports"),
      [this.uuid]: true,
    });
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
