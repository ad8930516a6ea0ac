import { SYSTEM_ID, world, type Data } from "./system";

const settings = () =>
  world().settings as unknown as {
    register(namespace: string, key: string, options: Data): void;
    registerMenu(namespace: string, key: string, options: Data): void;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };

export const registerSetting = (key: string, options: Data): void => settings().register(SYSTEM_ID, key, options);
export const registerMenu = (key: string, options: Data): void => settings().registerMenu(SYSTEM_ID, key, options);
export const readSetting = (key: string, namespace = SYSTEM_ID): unknown => settings().get(namespace, key);
export const writeSetting = (key: string, value: unknown): Promise<unknown> => settings().set(SYSTEM_ID, key, value);
