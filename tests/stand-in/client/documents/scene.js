// Scenes and tokens. There is no canvas: a token's placeable object only knows whether it is controlled or targeted.
import { applyDelta } from "../../common/changes.js";
import { getProperty } from "../../common/objects.js";
import { strict } from "../core/environment.js";
import { Hooks } from "../core/hooks.js";
import { ClientDocument } from "./client-document.js";
import * as s from "./schema.js";

export const canvas = strict("canvas", {
  get ready() {
    return !!game.scenes?.viewed;
  },
  get scene() {
    return game.scenes?.viewed ?? null;
  },
  tokens: {
    get placeables() {
      return canvas.scene?.tokens.map((token) => token.object) ?? [];
    },
    get controlled() {
      return this.placeables.filter((token) => token.controlled);
    },
    get: (id) => canvas.scene?.tokens.get(id)?.object,
  },
});

export class Scene extends ClientDocument {
  static documentName = "Scene";
  static ICON = "fa-solid fa-map";

  static defineSchema() {
    const size = { width: s.number(4000), height: s.number(3000), padding: s.number(0.25) };
    const look = {
      background: s.object(),
      backgroundColor: s.colour(),
      grid: s.object(),
      thumb: s.image(),
      tokenVision: s.flag(true),
    };
    return { ...s.filed(), ...size, ...look, active: s.flag(), navigation: s.flag(true), tokens: s.embedded("Token") };
  }

  get isView() {
    return game.scenes.viewed === this;
  }

  async view() {
    game.scenes.viewedId = this.id;
    game.scenes.render();
    Hooks.callAll("canvasReady", canvas);
    return this;
  }

  async activate() {
    await Scene.updateDocuments(game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  async _preCreate(data, options, user) {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }
}

export class Token {
  controlled = false;
  /** Nothing is drawn, so this only keeps what the bars would show. */
  renderFlags = {
    set: ({ refreshBars }) => {
      if (refreshBars) this.drawnBars = ["bar1", "bar2"].map((bar) => this.document.getBarAttribute(bar));
    },
  };

  constructor(document) {
    this.document = document;
  }
  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get isTargeted() {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}) {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (!this.controlled) Hooks.callAll("controlToken", this, (this.controlled = true));
    return true;
  }

  release() {
    if (this.controlled) Hooks.callAll("controlToken", this, (this.controlled = false));
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

export class TokenDocument extends ClientDocument {
  static documentName = "Token";

  static defineSchema() {
    const place = { x: s.number(), y: s.number(), elevation: s.number(), sort: s.number(), hidden: s.flag() };
    return { ...s.common(), ...s.tokenFields(), ...place, actorId: s.id(), delta: s.object() };
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked() {
    return this.actorLink;
  }
  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    return (this._actor ??= new CONFIG.Actor.documentClass(applyDelta(this.baseActor._source, this._source.delta), {
      parent: this,
    }));
  }
  get object() {
    return this.parent?.isView ? (this._object ??= new Token(this)) : null;
  }
  get combatant() {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }
  get inCombat() {
    return !!this.combatant;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative ?? this[barName]?.attribute;
    const held = attribute && this.actor ? getProperty(this.actor.system, attribute) : null;
    const stored = (path) => !!this.actor.system.schema?.getField(path);
    if (Number.isFinite(held)) return { type: "value", attribute, value: held, editable: stored(attribute) };
    if (held?.value === undefined || held.max === undefined) return null;
    return {
      type: "bar",
      attribute,
      value: parseInt(held.value || 0),
      max: parseInt(held.max || 0),
      editable: stored(`${attribute}.value`),
    };
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ scene: this.parent.id, active: true }));
      const data = { tokenId: this.id, sceneId: this.parent.id, actorId: this.actorId, hidden: this.hidden };
      await combat.createEmbeddedDocuments("Combatant", [data]);
    }
    return this.inCombat;
  }

  /** Lays the delta over the base Actor again, after either has changed. */
  _refreshActor() {
    if (!this._actor || !this.baseActor) return;
    Object.assign(
      this._actor._source,
      this._actor._initializeSource(applyDelta(this.baseActor._source, this._source.delta)),
    );
    this._actor.reset();
    this._actor.render();
  }

  _onUpdate(changes, options, userId) {
    if ("delta" in changes) this._refreshActor();
    super._onUpdate(changes, options, userId);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    this._object?.setTarget(false, { releaseOthers: false });
    for (const app of Object.values(this._actor?.apps ?? {})) app.close();
  }
}
