import { escapeHTML } from "../../common/objects.js";

let nextId = 1;

function run({ hook, id, fn, once }, args) {
  if (once) Hooks.off(hook, id);
  try {
    return fn(...args);
  } catch (error) {
    console.error(`Error thrown in a function hooked to "${hook}".`, error);
  }
}

export class Hooks {
  static events = {};

  static on(hook, fn, { once = false } = {}) {
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), { hook, id: nextId, fn, once }];
    return nextId++;
  }

  static once(hook, fn) {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook, which) {
    Hooks.events[hook] = (Hooks.events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  }

  static callAll(hook, ...args) {
    for (const entry of Hooks.events[hook] ?? []) run(entry, args);
    return true;
  }

  /** Stops at the first listener that returns false. */
  static call(hook, ...args) {
    return (Hooks.events[hook] ?? []).every((entry) => run(entry, args) !== false);
  }

  static onError(location, error, { msg = "", notify = null, log = null, ...data } = {}) {
    if (log) console[log](msg, error);
    if (notify) ui.notifications[notify](escapeHTML(msg || error.message), { console: false });
    Hooks.callAll("error", location, error, data);
  }
}
