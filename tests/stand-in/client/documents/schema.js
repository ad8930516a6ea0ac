// Shorthands for the core documents' schemas.
import { EmbeddedCollectionField } from "../data/document.js";
import { ArrayField, ObjectField, SchemaField, TypeDataField } from "../data/nested-fields.js";
import * as simple from "../data/simple-fields.js";

export const text = (initial = "", options = {}) => new simple.StringField({ required: true, initial, ...options });
export const name = () => new simple.StringField({ required: true, blank: false });
export const html = () => new simple.HTMLField();
export const number = (initial = 0) => new simple.NumberField({ required: true, nullable: initial === null, initial });
export const flag = (initial = false) => new simple.BooleanField({ initial });
export const image = (initial = null) => new simple.FilePathField({ categories: ["IMAGE", "VIDEO"], initial });
export const colour = () => new simple.ColorField();
export const id = () => new simple.DocumentIdField();
export const json = () => new simple.JSONField({ required: true });
export const reference = (documentName, options) => new simple.ForeignDocumentField({ documentName }, options);
export const object = (initial) => new ObjectField({ initial });
export const group = (fields) => new SchemaField(fields);
export const list = (element) => new ArrayField(element);
export const embedded = (documentName) => new EmbeddedCollectionField(documentName);
export const optional = (initial = null) => text(initial, { nullable: true });

export const common = () => ({
  _id: id(),
  flags: object(),
  _stats: group({
    coreVersion: optional(),
    systemId: optional(),
    systemVersion: optional(),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: optional(),
    compendiumSource: optional(),
    duplicateSource: optional(),
    exportSource: new ObjectField({ nullable: true }),
  }),
});

/** A document that is listed in a directory. */
export const filed = () => ({
  ...common(),
  name: name(),
  folder: reference("Folder"),
  sort: number(),
  ownership: object({ default: 0 }),
});

export const typed = (cls, initial) => ({
  type: new simple.StringField({ required: true, initial, choices: () => cls.TYPES }),
  system: new TypeDataField(cls.documentName),
});

/** What a token and an Actor's prototype token share. */
export const tokenFields = () => ({
  name: text(),
  displayName: number(),
  actorLink: flag(),
  width: number(1),
  height: number(1),
  texture: group({ src: image(), scaleX: number(1), scaleY: number(1), tint: colour() }),
  lockRotation: flag(),
  disposition: number(-1),
  displayBars: number(),
  bar1: group({ attribute: optional(() => game.system.primaryTokenAttribute ?? null) }),
  bar2: group({ attribute: optional(() => game.system.secondaryTokenAttribute ?? null) }),
  sight: group({ enabled: flag(), range: number() }),
  ring: object(),
  flags: object(),
});
