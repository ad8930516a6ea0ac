/** What shows a newcomer around: Adventures, journal pages, tours and users. */
import type { Application } from "./bases";
import { SYSTEM_ID, world, type Data } from "./system";

const documentAt = fromUuid as (uuid: string) => Promise<unknown>;

/** Foundry asks first if that would overwrite anything. */
export async function importAdventure(uuid: string): Promise<void> {
  await ((await documentAt(uuid)) as { import(): Promise<unknown> }).import();
}

/** `options` may name a `pageId` and a `position`. */
export async function openJournal(uuid: string, options: Data): Promise<unknown> {
  const journal = (await documentAt(uuid)) as { sheet: Application } | null;
  return journal?.sheet.render({ ...options, force: true });
}

/** Foundry gives a new world an active scene of its own, which no Host has chosen. */
export const hasChosenScene = (): boolean => ![undefined, "NUEDEFAULTSCENE0"].includes(world().scenes.active?.id);

export function showChat(): HTMLElement {
  const chat = ui.chat as unknown as { activate(): void; element: HTMLElement };
  chat.activate();
  ui.sidebar?.expand();
  return chat.element;
}

export declare class TourDocument<Step> {
  static fromJSON(path: string): Promise<unknown>;
  readonly config: Data;
  readonly currentStep: Step | null;
  get canStart(): boolean;
  start(): Promise<void>;
  protected _preStep(): Promise<void>;
  protected _getTargetElement(selector: string): Element | null;
}
export const TourBase = foundry.nue.Tour as unknown as typeof TourDocument;

const tours = () =>
  world().tours as unknown as {
    register(namespace: string, id: string, tour: unknown): void;
    get(key: string): TourDocument<unknown> | undefined;
  };
export const registerTour = (id: string, tour: unknown): void => tours().register(SYSTEM_ID, id, tour);
export const tourCalled = (id: string) => tours().get(`${SYSTEM_ID}.${id}`);

export const characterOf = (user: string): string | null => world().users.get(user)?.character?.id ?? null;

export const setCharacter = async (user: string, character: string | null): Promise<unknown> =>
  world().users.get(user)?.update({ character });

export const createPlayer = (name: string): Promise<unknown> =>
  (CONFIG.User.documentClass as unknown as { create(data: Data): Promise<unknown> }).create({
    name,
    role: CONST.USER_ROLES.PLAYER,
  });
