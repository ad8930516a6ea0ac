import { escapeHTML } from "../../common/objects.js";
import { MODE_SETTING } from "../core/settings.js";
import { Roll } from "../dice/roll.js";
import { TextEditor } from "../ux/text-editor.js";
import { ClientDocument } from "./client-document.js";
import { modeOption } from "./modes.js";
import * as s from "./schema.js";

export class TableResult extends ClientDocument {
  static documentName = "TableResult";

  static defineSchema() {
    const odds = { weight: s.number(1), range: s.list(s.number()), drawn: s.flag() };
    const type = s.text("text", { choices: ["text", "document"] });
    return {
      ...s.common(),
      ...odds,
      type,
      name: s.text(),
      img: s.image(),
      description: s.html(),
      documentUuid: s.optional(),
    };
  }

  async getHTML() {
    const name = this.documentUuid ? `@UUID[${this.documentUuid}]{${escapeHTML(this.name)}}` : escapeHTML(this.name);
    return TextEditor.enrichHTML(`${name && `<strong>${name}</strong>`} ${this.description}`);
  }
}

export class RollTable extends ClientDocument {
  static documentName = "RollTable";
  static ICON = "fa-solid fa-table-list";

  static defineSchema() {
    const drawing = { formula: s.text(), replacement: s.flag(true), displayRoll: s.flag(true) };
    return {
      ...s.filed(),
      ...drawing,
      img: s.image("icons/svg/d20-grey.svg"),
      description: s.html(),
      results: s.embedded("TableResult"),
    };
  }

  getResultsForRoll(value) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high);
  }

  async roll({ roll = Roll.create(this.formula || `1d${this.results.size}`) } = {}) {
    const tries = this.results.some(({ drawn }) => !drawn) ? 1000 : 0;
    for (let i = 0; i < tries; i++) {
      roll = await roll.reroll({ allowInteractive: false });
      const results = this.getResultsForRoll(roll.total);
      if (results.length) return { roll, results };
    }
    ui.notifications.warn("There are no available results which can be drawn from this table.");
    return { roll, results: [] };
  }

  async draw({ roll, results = [], displayChat = true, ...options } = {}) {
    if (!results.length) ({ roll, results } = await this.roll({ roll }));
    if (!results.length) return { roll, results };
    if (!this.replacement && !this.pack)
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    if (displayChat)
      await this.toMessage(results, { roll, messageOptions: { [MODE_SETTING]: modeOption(options) ?? "roll" } });
    return { roll, results };
  }

  async toMessage(results, { roll, messageData = {}, messageOptions = {} } = {}) {
    const rows = await Promise.all(
      results.map(async (result) => `<li data-result-id="${result.id}">${await result.getHTML()}</li>`),
    );
    const dice = roll && this.displayRoll ? await roll.render() : "";
    const content = `<div class="table-draw" data-table-id="${this.id}">${dice}<ul class="table-results">${rows.join("")}</ul></div>`;
    const flavor = `Draws a result from the ${escapeHTML(this.name)} table.`;
    const data = {
      flavor,
      content,
      rolls: roll ? [roll] : [],
      flags: { core: { RollTable: this.id } },
      ...messageData,
    };
    return CONFIG.ChatMessage.documentClass.create(data, messageOptions);
  }
}
