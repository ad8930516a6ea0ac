export class KeyboardManager {
  static MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };
  #modifiers = {};

  constructor() {
    window.addEventListener("keydown", (event) => this.#onKey(event, false));
    window.addEventListener("keyup", (event) => this.#onKey(event, true));
  }

  /** Keys belong to a form control while it has the focus. */
  get hasFocus() {
    const focused = document.activeElement;
    return !!focused && (focused.isContentEditable || focused.matches("input, select, textarea, form button"));
  }

  isModifierActive(modifier) {
    return !!this.#modifiers[modifier];
  }

  #onKey(event, up) {
    this.#modifiers = { Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey, Alt: event.altKey };
    if (!game.ready || this.hasFocus) return;
    const held = Object.keys(this.#modifiers).filter((name) => this.#modifiers[name]);
    const { Shift: isShift, Control: isControl, Alt: isAlt } = this.#modifiers;
    const context = { event, key: event.code, up, repeat: event.repeat, modifiers: held, isShift, isControl, isAlt };
    for (const [id, action] of game.keybindings.actions) {
      if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) continue;
      const pressed = ({ key, modifiers = [] }) =>
        key === event.code &&
        modifiers.every((name) => held.includes(name)) &&
        held.every(
          (name) => [...modifiers, ...(action.reservedModifiers ?? [])].includes(name) || key.startsWith(name),
        );
      if (!game.keybindings.bindings.get(id).some(pressed)) continue;
      if (action[up ? "onUp" : "onDown"]?.({ ...context, action: id })) return event.preventDefault();
    }
  }
}

function dismiss() {
  const { activeTour } = foundry.nue.Tour;
  if (activeTour) activeTour.exit();
  else for (const app of foundry.applications.instances.values()) if (app.hasFrame) app.close({ closeKey: true });
  return true;
}

function pause() {
  game.paused = !game.paused;
  return true;
}

export class ClientKeybindings {
  actions = new Map();
  bindings = new Map();
  #closed = false;

  register(namespace, action, data) {
    if (this.#closed) throw new Error("You cannot register a Keybinding after the init hook");
    const id = `${namespace}.${action}`;
    this.actions.set(id, { editable: [], uneditable: [], ...data, namespace });
    this.bindings.set(id, [...(data.uneditable ?? []), ...(data.editable ?? [])]);
  }

  get(namespace, action) {
    const bindings = this.bindings.get(`${namespace}.${action}`);
    if (!bindings) throw new Error("This is not a registered keybind action");
    return bindings;
  }

  initialize() {
    this.register("core", "dismiss", { name: "Close windows", uneditable: [{ key: "Escape" }], onDown: dismiss });
    // These take their keys from any button outside a form. Tab does so only while a scene is shown.
    this.register("core", "cycleView", {
      name: "Cycle tokens",
      editable: [{ key: "Tab" }],
      onDown: () => canvas.ready,
    });
    this.register("core", "pause", { name: "Pause", editable: [{ key: "Space" }], restricted: true, onDown: pause });
    this.#closed = true;
  }
}
