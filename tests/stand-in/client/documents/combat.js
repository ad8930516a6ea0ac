import { escapeHTML } from "../../common/objects.js";
import { V14 } from "../core/environment.js";
import { Hooks } from "../core/hooks.js";
import { MODE_SETTING } from "../core/settings.js";
import { Roll } from "../dice/roll.js";
import { ClientDocument } from "./client-document.js";
import * as s from "./schema.js";

export class Combatant extends ClientDocument {
  static documentName = "Combatant";

  static defineSchema() {
    const who = { actorId: s.id(), tokenId: s.id(), sceneId: s.id(), name: s.text(), img: s.image() };
    return {
      ...s.common(),
      ...s.typed(this, "base"),
      ...who,
      initiative: s.number(null),
      hidden: s.flag(),
      defeated: s.flag(),
    };
  }

  get combat() {
    return this.parent;
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get players() {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }
  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated() {
    return this.defeated || !!this.actor?.statuses?.has(CONFIG.specialStatusEffects.DEFEATED);
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }
  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }
  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }
  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }
  async rollInitiative(formula) {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}

const unrolled = (combat) => combat.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);

async function move(combat, hook, changes, direction) {
  const options = { direction };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

export class Combat extends ClientDocument {
  static documentName = "Combat";

  static defineSchema() {
    const clock = { active: s.flag(), round: s.number(), turn: s.number(null), sort: s.number() };
    return {
      ...s.common(),
      ...s.typed(this, "base"),
      ...clock,
      scene: s.reference("Scene"),
      combatants: s.embedded("Combatant"),
    };
  }

  get combatant() {
    return this.turn === null ? null : this.turns[this.turn];
  }
  get started() {
    return this.round > 0;
  }
  get isActive() {
    return this.active;
  }
  get visible() {
    return true;
  }

  prepareDerivedData() {
    this.setupTurns();
  }

  setupTurns() {
    // The comparator is passed unbound, so an override cannot use `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current = {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
    this._announced ??= this.current;
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor) {
    return this.combatants.filter((c) => (typeof actor === "string" ? c.actorId === actor : c.actor === actor));
  }

  async activate() {
    await Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }
  async startCombat() {
    return move(this, "combatStart", { round: 1, turn: 0 });
  }
  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return !this.round || turn >= this.turns.length
      ? this.nextRound()
      : move(this, "combatTurn", { round: this.round, turn }, 1);
  }
  async previousTurn() {
    return this.turn ? move(this, "combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }
  async nextRound() {
    return move(this, "combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }
  async previousRound() {
    const round = Math.max(this.round - 1, 0);
    return move(this, "combatRound", { round, turn: round ? Math.max(this.turns.length - 1, 0) : null }, -1);
  }
  async endCombat() {
    const content = "<p>End this encounter and empty the tracker?</p>";
    await foundry.applications.api.DialogV2.confirm({
      window: { title: "End encounter" },
      content,
      yes: { callback: () => this.delete() },
    });
    return this;
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }
  async resetAll() {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }
  async rollAll(options) {
    return this.rollInitiative(
      unrolled(this).map(({ id }) => id),
      options,
    );
  }
  async rollNPC(options) {
    return this.rollInitiative(
      unrolled(this)
        .filter(({ isNPC }) => isNPC)
        .map(({ id }) => id),
      options,
    );
  }

  async rollInitiative(ids, { formula = null, updateTurn = true, messageOptions = {} } = {}) {
    const messages = CONFIG.ChatMessage.documentClass;
    const acting = this.combatant?.id;
    const [updates, cards] = [[], []];
    for (const combatant of [ids]
      .flat()
      .map((id) => this.combatants.get(id))
      .filter((found) => found?.isOwner)) {
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const { actor, token, name, hidden } = combatant;
      updates.push({ _id: combatant.id, initiative: roll.total });
      const card = {
        speaker: messages.getSpeaker({ actor, token, alias: name }),
        flavor: `${escapeHTML(name)} rolls for Initiative!`,
      };
      const mode = hidden ? { [MODE_SETTING]: V14 ? "gm" : "gmroll" } : {};
      cards.push(
        await roll.toMessage(
          { ...card, flags: { core: { initiativeRoll: true } }, ...messageOptions },
          { ...mode, create: false },
        ),
      );
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (updateTurn && acting)
      await this.update({ turn: this.turns.findIndex(({ id }) => id === acting) }, { turnEvents: false });
    await messages.createDocuments(cards);
    return this;
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    this.previous = this._announced;
    this._announced = this.current;
    if (("turn" in changes || "round" in changes) && options.turnEvents !== false) this._manageTurnEvents();
  }

  async _manageTurnEvents() {
    const { previous, current, combatant } = this;
    const newRound = current.round > previous.round;
    if (game.user.isActiveGM && (newRound || (current.round === previous.round && current.turn > previous.turn))) {
      const last = this.combatants.get(previous.combatantId);
      if (last) await this._onEndTurn(last, { ...previous, skipped: false });
      if (newRound && previous.round) await this._onEndRound({ round: previous.round, skipped: false });
      if (newRound) await this._onStartRound({ round: current.round, skipped: false });
      if (combatant) await this._onStartTurn(combatant, { ...current, skipped: false });
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }
  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}
