import { getProperty, mergeObject } from "../../common/objects.js";
import { V14, unimplemented } from "../core/environment.js";
import { Hooks } from "../core/hooks.js";
import { DataModel } from "../data/model.js";
import { EmbeddedDataField, SetField } from "../data/nested-fields.js";
import { ClientDocument } from "./client-document.js";
import * as s from "./schema.js";

export class PrototypeToken extends DataModel {
  static defineSchema() {
    return { ...s.tokenFields(), randomImg: s.flag(), appendNumber: s.flag(), prependAdjective: s.flag() };
  }
}

export class Actor extends ClientDocument {
  static documentName = "Actor";
  static ICON = "fa-solid fa-user";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema() {
    return {
      ...s.filed(),
      ...s.typed(this),
      img: s.image((data) => this.implementation.getDefaultArtwork(data).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: s.embedded("Item"),
      effects: s.embedded("ActiveEffect"),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name ?? "";
    source.prototypeToken.texture.src ??= data.img ?? this.constructor.getDefaultArtwork(source).texture.src;
    return source;
  }

  get isToken() {
    return !!this.parent;
  }
  get token() {
    return this.parent;
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get itemTypes() {
    return this.items.documentsByType;
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  get inCombat() {
    return !!game.combat?.getCombatantsByActor(this).length;
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  prepareData() {
    this.statuses = new Set();
    super.prepareData();
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects();
  }

  applyActiveEffects() {
    for (const effect of this.appliedEffects) {
      if (effect.changes.length) unimplemented("An ActiveEffect with changes");
      for (const status of effect.statuses) this.statuses.add(status);
    }
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    const held = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (held.length && active) return true;
    if (held.length)
      return this.deleteEmbeddedDocuments(
        "ActiveEffect",
        held.map(({ id }) => id),
      ).then(() => false);
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return effect.constructor.create(effect, { parent: this, keepId: true });
  }

  getRollData() {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [this.token];
    const tokens = [scenes].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (!linked || token.actorLink));
  }

  getActiveTokens(linked = false, documents = false) {
    const tokens = this.getDependentTokens({ scenes: game.scenes.viewed ?? [], linked });
    return documents ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  async getTokenDocument(data = {}, context = {}) {
    return new CONFIG.Token.documentClass(
      mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data),
      context,
    );
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const held = getProperty(this.system, attribute);
    const next = isDelta ? (isBar ? held.value : held) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(next, 0), held.max) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  _refreshDependents() {
    for (const token of this.getDependentTokens()) token._refreshActor();
  }
}

export class Item extends ClientDocument {
  static documentName = "Item";
  static ICON = "fa-solid fa-suitcase";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    const img = s.image((data) => this.implementation.getDefaultArtwork(data).img);
    return { ...s.filed(), ...s.typed(this), img, effects: s.embedded("ActiveEffect") };
  }
  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }
  get actor() {
    return this.parent;
  }
  get isOwned() {
    return this.isEmbedded;
  }
  getRollData() {
    return this.system;
  }
}

export class ActiveEffect extends ClientDocument {
  static documentName = "ActiveEffect";

  static defineSchema() {
    const look = {
      name: s.name(),
      img: s.image(),
      description: s.html(),
      tint: s.colour(),
      showIcon: s.number(1),
      sort: s.number(),
    };
    const work = {
      changes: s.list(s.object()),
      disabled: s.flag(),
      duration: s.object(),
      origin: s.optional(),
      transfer: s.flag(true),
    };
    return { ...s.common(), ...s.typed(this, "base"), ...look, ...work, statuses: new SetField(s.name()) };
  }

  static async fromStatusEffect(statusId, context) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}"`);
    const statuses = [statusId, ...(status.statuses ?? [])];
    return new this.implementation(
      { showIcon: 2, ...status, name: game.i18n.localize(status.name), statuses },
      context,
    );
  }

  get active() {
    return !this.disabled;
  }
  get isTemporary() {
    return Object.values(this.duration).some((length) => length > 0) || (!V14 && this.statuses.size > 0);
  }
}
