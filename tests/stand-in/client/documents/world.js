// The small documents of a world: users, settings, folders, journals and macros.
import { PERMISSIONS, ROLES, hasPermission } from "../../common/documents.js";
import { handlers } from "../core/connection.js";
import { unimplemented } from "../core/environment.js";
import { Hooks } from "../core/hooks.js";
import { ClientDocument } from "./client-document.js";
import { canvas } from "./scene.js";
import * as s from "./schema.js";

class UserTargets extends Set {
  get ids() {
    return [...this].map(({ id }) => id);
  }
  first() {
    return this.values().next().value;
  }
}

export class User extends ClientDocument {
  static documentName = "User";
  active = false;
  targets = new UserTargets();

  static defineSchema() {
    const look = { avatar: s.image("icons/svg/mystery-man.svg"), color: s.colour(), pronouns: s.text() };
    const rights = { role: s.number(ROLES.PLAYER), permissions: s.object() };
    return { ...s.common(), ...look, ...rights, name: s.name(), character: s.reference("Actor"), hotbar: s.object() };
  }

  get isGM() {
    return this.hasRole("ASSISTANT");
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }

  getUserLevel(user) {
    return user.id === this.id ? 3 : 0;
  }
  hasRole(role, { exact = false } = {}) {
    return exact ? this.role === (ROLES[role] ?? role) : this.role >= (ROLES[role] ?? role);
  }
  hasPermission(permission) {
    return permission in PERMISSIONS ? hasPermission(this, permission) : unimplemented(`The permission ${permission}`);
  }
  can(action) {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  getHotbarMacros(page = 1) {
    const slots = Array.from({ length: 10 }, (_, i) => (page - 1) * 10 + i + 1);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    const hotbar = { ...this.hotbar };
    slot ??= Array.from({ length: 50 }, (_, i) => i + 1).find((free) => !hotbar[free]);
    if (!(slot >= 1 && slot <= 50)) throw new Error("Invalid Hotbar slot requested");
    delete hotbar[fromSlot];
    if (macro) hotbar[slot] = macro.id;
    else delete hotbar[slot];
    return this.update({ hotbar }, { recursive: false });
  }
}

handlers.activity = ({ userId, active }) => {
  const user = game.users.get(userId);
  if (!user || user.active === active) return;
  user.active = active;
  game.users.render();
  Hooks.callAll("userConnected", user, active);
};

function announce(setting, options, userId) {
  if (setting.user && setting.user !== game.userId) return;
  game.settings.settings.get(setting.key)?.onChange?.(setting.value, options, userId);
}

export class Setting extends ClientDocument {
  static documentName = "Setting";

  static defineSchema() {
    return { ...s.common(), key: s.name(), value: s.json(), user: s.id() };
  }
  prepareBaseData() {
    this.value = game.settings.cast(this.key, this.value);
  }
  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    announce(this, options, userId);
  }
  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    announce(this, options, userId);
  }
}

export class Folder extends ClientDocument {
  static documentName = "Folder";

  static defineSchema() {
    const order = { folder: s.reference("Folder"), sorting: s.text("a"), sort: s.number() };
    return { ...s.common(), ...order, name: s.name(), type: s.name(), description: s.html(), color: s.colour() };
  }
  get contents() {
    if (this.pack) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type).filter((document) => document._source.folder === this.id);
  }
}

export class JournalEntry extends ClientDocument {
  static documentName = "JournalEntry";
  static ICON = "fa-solid fa-book-open";

  static defineSchema() {
    return { ...s.filed(), pages: s.embedded("JournalEntryPage"), categories: s.list(s.object()) };
  }
  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends ClientDocument {
  static documentName = "JournalEntryPage";
  static ICON = "fa-solid fa-file-lines";
  static CORE_TYPES = ["text", "image", "pdf", "video"];

  static defineSchema() {
    return {
      ...s.common(),
      ...s.typed(this, "text"),
      name: s.name(),
      title: s.group({ show: s.flag(true), level: s.number(1) }),
      text: s.group({ content: s.html(), format: s.number(1) }),
      image: s.object(),
      src: s.optional(),
      sort: s.number(),
      ownership: s.object({ default: -1 }),
    };
  }
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends ClientDocument {
  static documentName = "Macro";
  static ICON = "fa-solid fa-code";
  static CORE_TYPES = ["script", "chat"];

  static defineSchema() {
    const author = s.reference("User", { initial: () => game.userId });
    const type = s.text("chat", { choices: Macro.CORE_TYPES });
    return {
      ...s.filed(),
      type,
      author,
      img: s.image("icons/svg/dice-target.svg"),
      scope: s.text("global"),
      command: s.text(),
    };
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED") && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope = {}) {
    if (!this.canExecute) return void ui.notifications.warn("You do not have permission to execute this Macro.");
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const messages = CONFIG.ChatMessage.documentClass;
    const speaker = messages.getSpeaker(scope);
    const token = canvas.tokens.get(speaker.token) ?? null;
    const given = {
      speaker,
      actor: messages.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(given), `{${this.command}\n}`).call(this, ...Object.values(given));
  }
}
