import { expandObject, getProperty, mergeObject } from "../../common/objects.js";
import { V14 } from "../core/environment.js";
import { Hooks } from "../core/hooks.js";
import { performIntegerSort } from "../core/utils.js";
import { typeLabel } from "../documents/client-document.js";
import { DragDrop, startDrag } from "../ux/drag-drop.js";
import { TextEditor } from "../ux/text-editor.js";
import { ApplicationV2 } from "./application.js";
import { FilePicker } from "./file-picker.js";

async function editImage(_event, target) {
  if (target.localName !== "img") throw new Error("The editImage action is available only for IMG elements.");
  if (!this.isEditable) return;
  const callback = (path) => {
    target.src = path;
    if (this.options.form.submitOnChange) this.form.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  await new FilePicker({
    current: getProperty(this.document._source, target.dataset.edit),
    type: "image",
    callback,
  }).browse();
}

async function submitDocument(event, form, formData, { updateData, ...options } = {}) {
  if (this.isEditable)
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: 1,
    editPermission: 3,
    canCreate: false,
    sheetConfig: true,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    return Object.assign(options, {
      uniqueId: `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`,
    });
  }

  get document() {
    return this.options.document;
  }
  get title() {
    const { documentName, type, name, id } = this.document;
    return `${type ? typeLabel(documentName, type) : documentName}: ${name ?? id}`;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return (
      !this.document.compendium?.locked && this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  _canRender() {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderData?.name) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? [])
      if (!this.hasFrame || control.closest(".window-content")) control.disabled = disabled;
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event, _form, changes, options) {
    await this.document.update(changes, options);
  }
}

/** Drag and drop, which Actor sheets have in both generations and Item sheets from v14. */
const Droppable = (Base) =>
  class extends Base {
    async _onRender(context, options) {
      await super._onRender(context, options);
      new DragDrop({
        dragSelector: ".draggable",
        permissions: {
          dragstart: (selector) => this._canDragStart(selector),
          drop: (selector) => this._canDragDrop(selector),
        },
        callbacks: {
          dragstart: (e) => this._onDragStart(e),
          dragover: (e) => this._onDragOver(e),
          drop: (e) => this._onDrop(e),
        },
      }).bind(this.element);
    }
    _canDragStart() {
      return this.isEditable;
    }
    _canDragDrop() {
      return this.isEditable;
    }
    _onDragOver() {}
    async _onDragStart(event) {
      const { itemId, effectId } = event.currentTarget.dataset;
      const dragged = this.document.items?.get(itemId) ?? this.document.effects.get(effectId);
      if (dragged && !("link" in event.target.dataset)) startDrag(event, dragged.toDragData());
    }
    async _onDrop(event) {
      const data = TextEditor.getDragEventData(event);
      if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
      if (CONST.ALL_DOCUMENT_TYPES.includes(data.type))
        await this._onDropDocument(event, await CONFIG[data.type].documentClass.fromDropData(data));
    }
    async _onDropDocument(event, dropped) {
      return (await this[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
    }
    async _onDropActiveEffect(_event, effect) {
      return effect.parent === this.document
        ? null
        : effect.constructor.create(effect.toObject(), { parent: this.document });
    }
  };

export class ActorSheetV2 extends Droppable(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }

  async _onDropActor() {
    return null;
  }
  async _onDropFolder() {
    return null;
  }
  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return (await this._onSortItem(event, item))?.length ? item : null;
    const data = item.pack ? game.items.fromCompendium(item, { clearFolder: true, keepId: true }) : item.toObject();
    return (
      (await item.constructor.create(data, { parent: this.actor, keepId: !this.actor.items.has(item.id) })) ?? null
    );
  }

  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!target || target === item) return undefined;
    const siblings = [...row.parentElement.children].flatMap(
      ({ dataset }) => this.actor.items.get(dataset.itemId) ?? [],
    );
    const updates = performIntegerSort(item, { target, siblings }).map((move) => ({
      _id: move.target.id,
      ...move.update,
    }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

export class ItemSheetV2 extends (V14 ? Droppable(DocumentSheetV2) : DocumentSheetV2) {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
}
