/** The Foundry classes that we extend, narrowed to the members that we use. Their full types are too deep for tsc. */
import type { Data } from "./system";

export declare class ModelBase<Parent> {
  static LOCALIZATION_PREFIXES: string[];
  static defineSchema(): Data;
  static migrateData(source: Data): Data;
  readonly parent: Parent;
  prepareDerivedData(): void;
}
export const Model = foundry.abstract.TypeDataModel as unknown as typeof ModelBase;

declare class DocumentBase {
  static getDefaultArtwork(data: Data): Data;
  static createDialog(data?: Data, createOptions?: Data, options?: Data): Promise<unknown>;
  static TYPES: string[];
  readonly id: string | null;
  readonly type: string;
  get visible(): boolean;
  protected _preCreate(data: Data, options: Data, user: User.Implementation): Promise<boolean | undefined>;
  protected _preDelete(options: Data, user: User.Implementation): Promise<boolean | undefined>;
  updateSource(changes: Data): void;
  toCompendium(pack?: unknown, options?: Data): Data;
}
export const ActorBase = foundry.documents.Actor as unknown as typeof DocumentBase;
export const ItemBase = foundry.documents.Item as unknown as typeof DocumentBase;

declare class MessageDocument extends DocumentBase {
  readonly whisper: string[];
  get isAuthor(): boolean;
  get isContentVisible(): boolean;
  renderHTML(options?: Data): Promise<HTMLElement>;
}
export const MessageBase = foundry.documents.ChatMessage as unknown as typeof MessageDocument;

export const asMessage = (message: MessageDocument) => message as unknown as ChatMessage.Implementation;

export function registerDocumentClass(
  name: "Actor" | "Item" | "ChatMessage",
  documentClass: typeof DocumentBase,
): void {
  (CONFIG[name] as { documentClass: unknown }).documentClass = documentClass;
}

export interface RenderOptions extends Data {
  force?: boolean;
  parts?: string[];
}

export declare class Application {
  constructor(options?: Data);
  static DEFAULT_OPTIONS: Data;
  readonly id: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  /** On sheets only. */
  readonly document?: Actor.Implementation | Item.Implementation;
  readonly isEditable?: boolean;
  get title(): string;
  render(options?: RenderOptions | boolean, legacyOptions?: RenderOptions): Promise<this>;
  close(options?: Data): Promise<this>;
  protected _configureRenderParts(options: RenderOptions): Record<string, { template: string }>;
  protected _preparePartContext(part: string, context: Data, options: RenderOptions): Promise<object>;
  protected _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  protected _onFirstRender(context: Data, options: RenderOptions): Promise<void>;
  protected _onRender(context: Data, options: RenderOptions): Promise<void>;
  protected _onClose(options: Data): void;
  protected _toggleDisabled(disabled: boolean): void;
  protected _onDrop(event: DragEvent): Promise<unknown>;
}

const { api, sheets } = foundry.applications;
const withHandlebars = api.HandlebarsApplicationMixin as unknown as (base: unknown) => typeof Application;

export const WindowBase = withHandlebars(api.ApplicationV2);
export const SHEET_BASES = { Actor: withHandlebars(sheets.ActorSheetV2), Item: withHandlebars(sheets.ItemSheetV2) };

export const openApplication = (id: string) => foundry.applications.instances.get(id) as Application | undefined;

export function registerSheetClass(name: "Actor" | "Item", scope: string, sheet: typeof Application, options: Data) {
  const config = foundry.applications.apps.DocumentSheetConfig as unknown as {
    registerSheet(documentClass: unknown, scope: string, sheet: unknown, options: Data): void;
  };
  config.registerSheet(foundry.documents[name], scope, sheet, options);
}

export function openSheet(document: { sheet: unknown } | undefined): Promise<unknown> | undefined {
  return (document?.sheet as Application | null | undefined)?.render({ force: true });
}
