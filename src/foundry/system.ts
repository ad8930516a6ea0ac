export const SYSTEM_ID = "elimination-arc";

/** `game`, for code that runs once the world's documents are there. */
export const world = (): ReadyGame => game as ReadyGame;

export type Data = Record<string, unknown>;

/** Foundry's hooks with plain names and arguments, since ours and v14's are not in the type definitions. */
export const hooks = Hooks as unknown as {
  on(name: string, listener: (...args: never[]) => unknown): number;
  once(name: string, listener: (...args: never[]) => unknown): number;
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): boolean;
};

/** Shows plain text in Foundry's notification area. */
export function notify(level: "info" | "warn" | "error", message: string, { permanent = false } = {}): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(message), { console: false, permanent });
}

/** Starts work that nobody waits for. A fault in it goes to the console. */
export function inBackground(work: Promise<unknown> | undefined): void {
  work?.catch((error: unknown) => {
    console.error(error);
  });
}

/** Registers things that play can do without. A fault in one goes to the console, and start-up goes on. */
export function optionally(...steps: (() => void)[]): void {
  for (const step of steps)
    try {
      step();
    } catch (error) {
      console.error(error);
    }
}
