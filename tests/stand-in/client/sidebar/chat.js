import { escapeHTML } from "../../common/objects.js";
import { ApplicationV2 } from "../apps/application.js";
import { DialogV2 } from "../apps/dialog.js";
import { modes } from "../core/config.js";
import { V14 } from "../core/environment.js";
import { Hooks } from "../core/hooks.js";
import { MODE_SETTING } from "../core/settings.js";
import { Semaphore } from "../core/utils.js";
import { AbstractSidebarTab, iconButton } from "./panel.js";

const NOTIFICATION_LIFETIME = 5000;
const ROLL_COMMANDS = {
  r: "",
  roll: "",
  pr: "public",
  publicroll: "public",
  gmr: "gm",
  gmroll: "gm",
  br: "blind",
  blindroll: "blind",
  sr: "self",
  selfroll: "self",
};
const messageOf = (element) => game.messages.get(element.closest("[data-message-id]").dataset.messageId);
const cardIn = (list, id) => list?.querySelector(`:scope > [data-message-id="${id}"]`);
const expandRoll = (_event, target) => target.classList.toggle("expanded");

export class ChatPopout extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
    actions: { expandRoll },
  };

  get message() {
    return this.options.message;
  }
  get title() {
    return this.message.title || this.message.alias;
  }
  async _renderHTML() {
    return this.message.renderHTML({ canDelete: false });
  }
  _replaceHTML(card, content) {
    content.innerHTML = `<ol class="plain"></ol>`;
    content.firstChild.append(card);
  }
  _onFirstRender() {
    this.message.apps[this.id] = this;
  }
  _onClose() {
    delete this.message.apps[this.id];
  }
}

export class ChatLog extends AbstractSidebarTab {
  static tabName = "chat";
  static label = "Chat";
  static icon = "fa-comments";
  static DEFAULT_OPTIONS = {
    actions: {
      expandRoll,
      deleteMessage: (_event, target) => messageOf(target).delete(),
      rollMode: (_event, target) => game.settings.set("core", MODE_SETTING, target.dataset.rollMode),
      popOut: () => ui.chat.renderPopout(),
      flush: () =>
        DialogV2.confirm({
          window: { title: "Clear Chat Log" },
          content: "<p>Delete every message?</p>",
          yes: { callback: () => CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true }) },
        }),
    },
  };

  #queue = new Semaphore();
  #atBottom = true;

  get #log() {
    return this.element?.querySelector(".chat-log");
  }
  get #toasts() {
    return this.isPopout ? null : document.querySelector("#chat-notifications .chat-log");
  }
  get isAtBottom() {
    return this.#atBottom;
  }

  _markup() {
    const log = `<div class="chat-scroll" tabindex="0" role="log" aria-label="Messages"><ol class="chat-log plain themed theme-light"></ol></div>`;
    if (this.isPopout) return log;
    const choices = Object.entries(modes).map(([mode, { label, icon }]) =>
      iconButton("rollMode", icon, label, `data-roll-mode="${mode}"`),
    );
    return `${log}<form class="chat-form"><div id="chat-controls"><div id="roll-privacy" role="group" aria-label="Roll mode">${choices.join("")}</div>
      ${iconButton("popOut", "fa-up-right-from-square", "Pop out chat")}${game.user.isGM ? iconButton("flush", "fa-trash", "Clear Chat Log") : ""}</div>
      <textarea id="chat-message" class="chat-input" aria-label="Chat message" placeholder="Enter message"></textarea></form>`;
  }

  /** The log is drawn once; after that each message is added, replaced or removed on its own. */
  _replaceHTML(markup, content, { isFirstRender }) {
    if (isFirstRender) super._replaceHTML(markup, content);
  }

  async _onFirstRender() {
    const scroll = this.element.querySelector(".chat-scroll");
    let height = 0;
    scroll.addEventListener("scroll", () => {
      // A card that grows is not the reader scrolling away.
      if (scroll.scrollHeight === height) this.#atBottom = height - scroll.scrollTop - scroll.clientHeight < 20;
      height = scroll.scrollHeight;
      if (scroll.scrollTop === 0 && !this.#atBottom) this.renderBatch(CONFIG.ChatMessage.batchSize);
    });
    new ResizeObserver(() => this.#atBottom && this.scrollBottom()).observe(this.#log);
    this.#log.addEventListener("contextmenu", (event) => {
      if (event.defaultPrevented || !event.target.closest(".message-header")) return;
      event.preventDefault();
      new ChatPopout({ message: messageOf(event.target) }).render({ force: true });
    });
    this.element.querySelector("textarea")?.addEventListener("keydown", (event) => this.#onKeyDown(event));
    this.showMode();
    await this.renderBatch(CONFIG.ChatMessage.batchSize);
  }

  async #onKeyDown(event) {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const input = event.target;
    const text = input.value;
    input.value = "";
    await this.processMessage(text).catch((error) => {
      input.value = text;
      ui.notifications.error(escapeHTML(error.message));
    });
  }

  showMode() {
    const mode = game.settings.get("core", MODE_SETTING);
    for (const choice of this.element.querySelectorAll("#roll-privacy button"))
      choice.ariaPressed = String(choice.dataset.rollMode === mode);
  }

  async scrollBottom() {
    const scroll = this.element?.querySelector(".chat-scroll");
    scroll?.scrollTo({ top: scroll.scrollHeight });
    this.#atBottom = true;
  }

  async renderBatch(size) {
    return this.#queue.add(async () => {
      const all = game.messages.filter((message) => message.visible);
      const first = this.#log.firstElementChild;
      const end = first ? all.findIndex(({ id }) => id === first.dataset.messageId) : all.length;
      const cards = [];
      for (const message of all.slice(Math.max(0, end - size), Math.max(0, end)))
        cards.push(await message.renderHTML().catch(console.error));
      this.#log.prepend(...cards.filter(Boolean));
      if (first && cards.length) first.scrollIntoView();
    });
  }

  async postOne(message, { notify = false } = {}) {
    if (!message.visible || !this.element) return;
    this.popout?.postOne(message);
    await this.#queue.add(async () => {
      const card = await message.renderHTML();
      if (!cardIn(this.#log, message.id)) this.#log?.append(card);
      if (this.#atBottom || message.isAuthor) this.scrollBottom();
      if (!notify || this.active) return;
      this.#toasts.append(await message.renderHTML({ canDelete: false, canClose: true }));
      setTimeout(() => cardIn(this.#toasts, message.id)?.remove(), NOTIFICATION_LIFETIME);
    });
  }

  async updateMessage(message) {
    if (!message.visible) return this.deleteMessage(message.id);
    this.popout?.updateMessage(message);
    await this.#queue.add(async () => {
      const oldest = game.messages.get(this.#log?.firstElementChild?.dataset.messageId);
      if (cardIn(this.#log, message.id)) cardIn(this.#log, message.id).replaceWith(await message.renderHTML());
      else if (this.#log && !(message.timestamp < oldest?.timestamp)) {
        const next = [...this.#log.children].find((card) => messageOf(card)?.timestamp > message.timestamp);
        this.#log.insertBefore(await message.renderHTML(), next ?? null);
      }
      cardIn(this.#toasts, message.id)?.replaceWith(await message.renderHTML({ canDelete: false, canClose: true }));
    });
  }

  async deleteMessage(id) {
    this.popout?.deleteMessage(id);
    await this.#queue.add(() => [this.#log, this.#toasts].forEach((list) => cardIn(list, id)?.remove()));
  }

  async processMessage(message) {
    const messages = CONFIG.ChatMessage.documentClass;
    const data = { speaker: messages.getSpeaker() };
    message = message.trim();
    if (!message || !Hooks.call("chatMessage", this, message, data)) return undefined;
    const [, command = "ooc", rest] = /^(?:\/(\S+)\s*)?([^]*)$/.exec(message);
    if (command in ROLL_COMMANDS) {
      const [formula, flavor] = rest.split("#");
      const mode = ROLL_COMMANDS[command] && `${ROLL_COMMANDS[command]}${V14 ? "" : "roll"}`;
      return Roll.create(formula).toMessage({ ...data, flavor }, { [MODE_SETTING]: mode });
    }
    const content = rest.replaceAll("\n", "<br>");
    if (command === "ic") return messages.create({ ...data, content, style: CONST.CHAT_MESSAGE_STYLES.IC });
    if (command === "ooc") return messages.create({ content, style: CONST.CHAT_MESSAGE_STYLES.OOC });
    if (!["w", "whisper"].includes(command)) throw new Error(`/${command} is not a valid chat message command.`);
    const [, listed, single, said] = /^(?:\[([^\]]+)\]|(\S*))\s*([^]*)$/.exec(content);
    const whisper = (listed ?? single).split(",").flatMap((name) => messages.getWhisperRecipients(name.trim()));
    if (!whisper.length) throw new Error("No target users exist for this whisper.");
    return messages.create({ content: said, whisper });
  }
}
