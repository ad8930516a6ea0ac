// The lists of documents: a world's, and a compendium's.
import { escapeHTML } from "../../common/objects.js";
import { ApplicationV2 } from "../apps/application.js";
import { fromUuid } from "../core/uuid.js";
import { DragDrop, startDrag } from "../ux/drag-drop.js";
import { TextEditor } from "../ux/text-editor.js";
import { AbstractSidebarTab, Drawn, button, icon, iconButton } from "./panel.js";

const byName = (a, b) => (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name);
const entryOf = (element) => fromUuid(element.closest("[data-uuid]").dataset.uuid);
const activateEntry = async (_event, target) => (await entryOf(target)).sheet?.render({ force: true });

/** Entries are documents or index entries. */
function tree(entries, folders, controls, parent = null) {
  const folderOf = (entry) => (folders.has((entry._source ?? entry).folder) ? (entry._source ?? entry).folder : null);
  const branch = (folder) => {
    const inner = tree(entries, folders, controls, folder.id);
    const header = `<header class="folder-header">${icon("fa-solid fa-folder-open")} ${escapeHTML(folder.name)}</header>`;
    return (
      inner &&
      `<li class="directory-item folder" data-folder-id="${folder.id}">${header}<ol class="subdirectory plain">${inner}</ol></li>`
    );
  };
  const row = (
    entry,
  ) => `<li class="directory-item entry document" data-entry-id="${entry._id}" data-uuid="${entry.uuid}">
    ${entry.img ? `<img class="thumbnail" src="${escapeHTML(entry.img)}" alt="" loading="lazy" draggable="false">` : ""}
    <a class="entry-name" role="button" tabindex="0" data-action="activateEntry">${escapeHTML(entry.name)}</a>${controls(entry)}</li>`;
  const here = (list) => list.filter((entry) => folderOf(entry) === parent).sort(byName);
  return [...here(folders).map(branch), ...here(entries).map(row)].join("");
}

function bindDragging(element, type, drop) {
  const dragstart = (event) => startDrag(event, { type, uuid: event.currentTarget.dataset.uuid });
  new DragDrop({ dragSelector: ".entry", callbacks: { dragstart, drop } }).bind(element);
}

export class DocumentDirectory extends AbstractSidebarTab {
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: {
      activateEntry,
      deleteEntry: async (_event, target) => (await entryOf(target)).deleteDialog(),
      createEntry() {
        return this.collection.documentClass.createDialog();
      },
    },
  };

  get collection() {
    return game[this.tabName];
  }

  _markup() {
    const { documentClass, documentName, folders } = this.collection;
    const create = documentClass.canUserCreate(game.user)
      ? button("createEntry", "fa-plus", `Create ${documentName}`, `class="create-entry"`)
      : "";
    const remove = (entry) =>
      entry.canUserModify(game.user, "delete") ? iconButton("deleteEntry", "fa-trash", `Delete ${entry.name}`) : "";
    return `<header class="directory-header"><div class="header-actions action-buttons flexrow">${create}</div></header>
      <ol class="directory-list plain scrollable">${tree(
        this.collection.filter((entry) => entry.visible),
        folders,
        remove,
      )}</ol>
      <footer class="directory-footer action-buttons"></footer>`;
  }

  _onFirstRender() {
    this.follow(this.collection, game.folders);
  }

  _onRender() {
    const { documentName, documentClass } = this.collection;
    bindDragging(this.element, documentName, async (event) => {
      const { type, uuid } = TextEditor.getDragEventData(event);
      const dropped = type === documentName ? await fromUuid(uuid) : null;
      if (dropped?.pack || dropped?.parent)
        await documentClass.create(this.collection.fromCompendium(dropped, { clearFolder: true }));
    });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
  static label = "Actors";
  static icon = "fa-user";
}
export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
  static label = "Items";
  static icon = "fa-suitcase";
}
export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
  static label = "Journal";
  static icon = "fa-book-open";
}
export class RollTableDirectory extends DocumentDirectory {
  static tabName = "tables";
  static label = "Tables";
  static icon = "fa-table-list";
}

export class Compendium extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 350, height: 600, left: 40, top: 60 },
    actions: {
      activateEntry,
      importEntry(_event, target) {
        const world = game.collections.get(this.collection.documentName);
        return world.importFromCompendium(
          this.collection,
          target.closest(".entry").dataset.entryId,
          {},
          { renderSheet: true },
        );
      },
    },
  };

  get collection() {
    return this.options.collection;
  }
  get title() {
    return this.collection.title;
  }

  _markup() {
    const { index, folders, documentName, documentClass } = this.collection;
    const importable = game.collections.has(documentName) && documentClass.canUserCreate(game.user);
    const controls = (entry) => (importable ? iconButton("importEntry", "fa-download", `Import ${entry.name}`) : "");
    return `<ol class="directory-list plain scrollable">${tree(index, folders, controls)}</ol>`;
  }

  _onRender() {
    bindDragging(this.element, this.collection.documentName);
  }
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static tabName = "compendium";
  static label = "Compendiums";
  static icon = "fa-book-atlas";
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: {
      activateEntry: (_event, target) => game.packs.get(target.closest("[data-pack]").dataset.pack).render(true),
    },
  };

  _markup() {
    const row = (
      pack,
    ) => `<li class="directory-item entry compendium" data-pack="${pack.collection}">${icon(`fa-fw ${pack.documentClass.ICON}`)}
      <a class="entry-name compendium-name" role="button" tabindex="0" data-action="activateEntry">${escapeHTML(pack.title)}</a></li>`;
    return `<header class="directory-header"><div class="header-actions action-buttons flexrow"></div></header>
      <ol class="directory-list plain scrollable">${game.packs
        .filter((pack) => pack.visible)
        .map(row)
        .join("")}</ol>
      <footer class="directory-footer action-buttons"></footer>`;
  }
}
