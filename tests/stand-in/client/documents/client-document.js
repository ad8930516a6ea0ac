import { escapeHTML } from "../../common/objects.js";
import { DocumentSheetConfig } from "../apps/sheet-config.js";
import { parseHTML, saveDataToFile } from "../core/utils.js";
import { fromUuid } from "../core/uuid.js";
import { Document } from "../data/document.js";
import { createFormGroup, createSelectInput, createTextInput } from "../ux/inputs.js";

export function typeLabel(documentName, type) {
  const key = CONFIG[documentName].typeLabels?.[type] ?? `TYPES.${documentName}.${type}`;
  return game.i18n.has(key) ? game.i18n.localize(key) : type;
}

/** What every document does on screen: sheets, links, dragging, dialogs and files. */
export class ClientDocument extends Document {
  static ICON = "fa-solid fa-file";

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.parent ? this.parent.visible : this.testUserPermission(game.user, "LIMITED");
  }
  get permission() {
    return game.user.isGM ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel(game.user);
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet() {
    if (this._sheet) return this._sheet;
    const Sheet = DocumentSheetConfig.classFor(this);
    return (this._sheet = Sheet ? new Sheet({ document: this }) : null);
  }

  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }

  async _onSheetChange() {
    const wasOpen = this._sheet?.rendered;
    await this._sheet?.close();
    this._sheet = null;
    if (wasOpen) this.sheet?.render({ force: true });
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (options.renderSheet && userId === game.user.id) this.sheet?.render({ force: true });
  }
  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if ("type" in changes || changes.flags?.core?.sheetClass !== undefined) this._onSheetChange();
    else if ("ownership" in changes && !this.visible) for (const app of Object.values(this.apps)) app.close();
    else if (options.render) this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
  }
  _onDelete(options, userId) {
    super._onDelete(options, userId);
    const children = Object.values(this.collections).flatMap((collection) => collection.contents);
    for (const document of [this, ...children]) for (const app of Object.values(document.apps)) app.close();
  }
  _onCreateDescendantDocuments(_parent, collection, _documents, data, options) {
    if (options.render) this.render(false, { renderContext: `create${collection}`, renderData: data });
  }
  _onUpdateDescendantDocuments(_parent, collection, _documents, changes, options) {
    if (options.render) this.render(false, { renderContext: `update${collection}`, renderData: changes });
  }
  _onDeleteDescendantDocuments(_parent, collection, _documents, ids, options) {
    if (options.render) this.render(false, { renderContext: `delete${collection}`, renderData: ids });
  }

  toDragData() {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  static async fromDropData(data) {
    const document = data.data ? new this.implementation(data.data) : await fromUuid(data.uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData.");
    return document;
  }

  toAnchor({ name = this.name, classes = [], dataset = {}, icon = this.constructor.ICON } = {}) {
    const anchor = parseHTML(
      `<a class="content-link" draggable="true" data-link><i class="${icon}" inert></i>${escapeHTML(name)}</a>`,
    );
    anchor.classList.add(...classes);
    Object.assign(anchor.dataset, { uuid: this.uuid, id: this.id, type: this.documentName }, dataset);
    return anchor;
  }

  static defaultName({ type, parent } = {}) {
    const base = type ? typeLabel(this.documentName, type) : this.documentName;
    const taken = parent?.getEmbeddedCollection(this.documentName) ?? game.collections.get(this.documentName);
    let name = base;
    for (let n = 2; taken.getName(name); n++) name = `${base} (${n})`;
    return name;
  }

  static async createDialog(data = {}, createOptions = {}, { types, ...dialogOptions } = {}) {
    const offered = this.TYPES.filter((type) => type !== "base" && (types?.includes(type) ?? true));
    if (types && !offered.length) throw new Error("The array of sub-types to restrict to must not be empty");
    const options = offered.map((value) => ({ value, label: typeLabel(this.documentName, value) }));
    options.sort((a, b) => a.label.localeCompare(b.label));
    const type = createSelectInput({
      name: "type",
      options,
      value: data.type ?? CONFIG[this.documentName].defaultType,
    });
    const groups = [
      createFormGroup({
        label: "Name",
        rootId: "create",
        input: createTextInput({ name: "name", value: data.name, autofocus: true }),
      }),
      offered.length ? createFormGroup({ label: "Type", rootId: "create", input: type }) : null,
    ];
    const title = `Create ${this.documentName}`;
    const content = groups.map((group) => group?.outerHTML ?? "").join("");
    const answer = await foundry.applications.api.DialogV2.input({
      window: { title },
      content,
      ok: { label: title },
      ...dialogOptions,
    });
    if (!answer) return null;
    const name = answer.name.trim() || this.defaultName({ type: answer.type, parent: createOptions.parent });
    return this.create({ ...data, ...answer, name }, { renderSheet: true, ...createOptions });
  }

  async deleteDialog(options = {}, operation = {}) {
    return foundry.applications.api.DialogV2.confirm({
      window: { title: `Delete ${this.documentName}: ${this.name}` },
      content: `<p><strong>Are you sure?</strong> This ${this.documentName} will be deleted for good.</p>`,
      yes: { callback: () => this.delete(operation) },
      ...options,
    });
  }

  toCompendium(_pack, { keepId = false } = {}) {
    const data = this.toObject();
    for (const key of ["sort", "ownership", ...(keepId ? [] : ["_id"])]) delete data[key];
    return data;
  }

  exportToJSON(options) {
    const data = this.toCompendium(null, options);
    const { id: systemId, version: systemVersion } = game.system;
    data._stats.exportSource = {
      worldId: game.world.id,
      uuid: this.uuid,
      coreVersion: game.version,
      systemId,
      systemVersion,
    };
    const name = this.name.toLowerCase().replace(/\W+/g, "-");
    saveDataToFile(JSON.stringify(data, null, 2), "text/json", `fvtt-${this.documentName}-${name}-${this.id}.json`);
  }

  async importFromJSON(json) {
    const data = new this.constructor(JSON.parse(json)).toObject();
    for (const key of ["_id", "sort", "ownership", "folder"]) delete data[key];
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }
}
