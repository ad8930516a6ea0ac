// Sheets for core's own documents. They show and run them, and do not edit.
import { escapeHTML } from "../../common/objects.js";
import { Drawn, button } from "../sidebar/panel.js";
import { TextEditor } from "../ux/text-editor.js";
import { DocumentSheetV2 } from "./sheets.js";

class Viewer extends Drawn(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { position: { width: 560 }, window: { resizable: true } };

  get title() {
    return this.document.name;
  }
  _toggleDisabled() {}
  _enrich(html) {
    return TextEditor.enrichHTML(html, { secrets: this.document.isOwner, relativeTo: this.document });
  }
}

export class JournalEntrySheet extends Viewer {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 860, height: 700 },
    actions: {
      goToPage(_event, { dataset }) {
        this.goToPage(dataset.pageId);
      },
    },
  };

  /** Buttons in a page are form controls like any other. */
  _toggleDisabled(disabled) {
    for (const button of this.element.querySelectorAll(".journal-page-content button")) button.disabled = disabled;
  }

  goToPage(pageId) {
    return this.render({ pageId });
  }

  async _markup({ pageId }) {
    const pages = this.document.pages
      .filter((page) => page.testUserPermission(game.user, "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
    const page = pages.find(({ id }) => id === (pageId ?? this.pageId)) ?? pages[0];
    this.pageId = page?.id;
    if (!page) return "<p>This entry has no pages.</p>";
    const link = ({ id, name }) =>
      `<li><button type="button" class="plain" data-action="goToPage" data-page-id="${id}" aria-current="${id === page.id}">${escapeHTML(name)}</button></li>`;
    const body =
      page.type === "image"
        ? `<img src="${escapeHTML(page.src)}" alt="${escapeHTML(page.name)}">`
        : await this._enrich(page.text.content);
    return `<nav class="toc" aria-label="Pages"><ol class="plain">${pages.map(link).join("")}</ol></nav>
      <article class="journal-entry-page ${page.type}" data-page-id="${page.id}" tabindex="0">${page.title.show ? `<h2>${escapeHTML(page.name)}</h2>` : ""}
      <section class="journal-page-content">${body}</section></article>`;
  }
}

export class RollTableSheet extends Viewer {
  static DEFAULT_OPTIONS = {
    classes: ["roll-table-sheet"],
    actions: {
      drawResult() {
        return this.document.draw();
      },
    },
  };

  async _markup() {
    const results = this.document.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    const rows = await Promise.all(
      results.map(
        async (result) => `<tr><td>${[...new Set(result.range)].join("–")}</td><td>${await result.getHTML()}</td></tr>`,
      ),
    );
    return `<div class="scrollable" tabindex="0">${await this._enrich(this.document.description)}
      <table><thead><tr><th>${escapeHTML(this.document.formula || "Roll")}</th><th>Result</th></tr></thead><tbody>${rows.join("")}</tbody></table></div>
      <footer class="form-footer">${button("drawResult", "fa-dice-d20", "Draw Result")}</footer>`;
  }
}

export class AdventureImporterV2 extends Viewer {
  static DEFAULT_OPTIONS = {
    classes: ["adventure-importer"],
    actions: {
      async importAdventure() {
        await this.close();
        await this.document.import();
      },
    },
  };

  async _markup() {
    return `<div class="scrollable" tabindex="0">${await this._enrich(this.document.description)}</div>
      <footer class="form-footer">${game.user.isGM ? button("importAdventure", "fa-download", "Import Adventure") : ""}</footer>`;
  }
}

export class MacroConfig extends Viewer {
  static DEFAULT_OPTIONS = {
    actions: {
      execute() {
        return this.document.execute();
      },
    },
  };

  _markup() {
    return `<pre>${escapeHTML(this.document.command)}</pre><footer class="form-footer">${button("execute", "fa-play", "Execute Macro")}</footer>`;
  }
}
