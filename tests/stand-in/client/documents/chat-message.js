import { escapeHTML } from "../../common/objects.js";
import { V14 } from "../core/environment.js";
import { Hooks } from "../core/hooks.js";
import { parseHTML, timeSince } from "../core/utils.js";
import { Roll } from "../dice/roll.js";
import { TextEditor } from "../ux/text-editor.js";
import { ClientDocument } from "./client-document.js";
import { applyMode, modeOption } from "./modes.js";
import { canvas } from "./scene.js";
import * as s from "./schema.js";

const APPLY = V14 ? "applyMode" : "applyRollMode";

export class ChatMessage extends ClientDocument {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...s.common(),
      ...s.typed(this, "base"),
      style: s.number(),
      author: s.reference("User", { initial: () => game.userId }),
      timestamp: s.number(() => Date.now()),
      title: s.text(),
      flavor: s.html(),
      content: s.html(),
      speaker: s.group({ scene: s.id(), actor: s.id(), token: s.id(), alias: s.text() }),
      whisper: s.list(s.id()),
      blind: s.flag(),
      rolls: s.list(s.json()),
      sound: s.optional(),
      emote: s.flag(),
    };
  }

  static validateJoint({ rolls }) {
    if (rolls.some((json) => !JSON.parse(json).evaluated))
      throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.map((json) => Roll.fromJSON(json));
  }

  get alias() {
    return this.speaker.alias || this.speakerActor?.name || (this.author?.name ?? "Unknown");
  }
  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }
  get isAuthor() {
    return this._source.author === game.userId;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  /** A private roll is shown to everyone, as a placeholder. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible() {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user) {
    return user.id === this._source.author ? 3 : 0;
  }

  static [APPLY](data, mode) {
    return applyMode(data, mode);
  }
  [APPLY](mode) {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  static getWhisperRecipients(name) {
    const wanted = name.toLowerCase();
    if (["gm", "dm"].includes(wanted)) return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    token =
      token?.document ??
      token ??
      (actor ? (actor.token ?? actor.getActiveTokens(true, true)[0]) : canvas.tokens.controlled[0]?.document);
    actor ??= token ? token.actor : game.user.character;
    scene = token?.parent ?? scene ?? game.scenes.viewed;
    return {
      scene: scene?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: alias ?? (token ?? actor ?? game.user).name,
    };
  }

  static getSpeakerActor(speaker) {
    return game.scenes.get(speaker?.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  async renderHTML({ canDelete = game.user.isGM, canClose = false, ...options } = {}) {
    if (V14 && this.system.renderHTML) return this.system.renderHTML({ canDelete, canClose, ...options });
    const shown = this.isContentVisible;
    let content = await TextEditor.enrichHTML(this.content, { secrets: this.speakerActor?.isOwner ?? game.user.isGM });
    if (this.isRoll && !(shown && /<[a-z]/i.test(this.content))) {
      content = (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: !shown, message: this })))).join(
        "",
      );
    }
    const flavor = shown ? this.flavor : `${escapeHTML(this.author?.name ?? "Someone")} privately rolled some dice`;
    const whisperTo = shown ? this.whisper.flatMap((id) => game.users.get(id)?.name ?? []).join(", ") : "";
    const alias = shown ? this.alias : (this.author?.name ?? "Unknown");
    const cssClass = [["", "", "ic", "emote"][this.style], this.whisper.length && "whisper", this.blind && "blind"]
      .filter(Boolean)
      .join(" ");
    const control = (action, label, icon) =>
      `<a role="button" tabindex="0" class="message-${action}" data-action="${action}Message" aria-label="${label}"><i class="fa-solid ${icon}" inert></i></a>`;
    const html = parseHTML(`<li class="chat-message message flexcol ${cssClass}" data-message-id="${this.id}">
      <header class="message-header flexrow"><h4 class="message-sender">${escapeHTML(alias)}</h4>
        <span class="message-metadata"><time class="message-timestamp">${timeSince(this.timestamp)}</time>
          ${canDelete ? control("delete", "Delete message", "fa-trash") : ""}${canClose ? control("dismiss", "Dismiss", "fa-xmark") : ""}</span>
        ${whisperTo ? `<span class="whisper-to">To: ${escapeHTML(whisperTo)}</span>` : ""}
        ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}</header>
      <div class="message-content"></div></li>`);
    html.querySelector(".message-content").innerHTML = content;
    const context = {
      message: this.toObject(),
      user: game.user,
      author: this.author,
      alias,
      cssClass,
      whisperTo,
      canDelete,
    };
    Hooks.callAll("renderChatMessageHTML", this, html, context);
    return html;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeOption(options);
    if (mode && (V14 || this.isRoll)) this[APPLY](mode);
  }
  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    ui.chat.postOne(this, { notify: true });
  }
  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    ui.chat.updateMessage(this);
  }
  _onDelete(options, userId) {
    super._onDelete(options, userId);
    ui.chat.deleteMessage(this.id);
  }
}
