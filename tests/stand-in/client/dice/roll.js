import { expandObject, getProperty } from "../../common/objects.js";
import { renderTemplate } from "../apps/templates.js";
import { applyMode, modeOption } from "../documents/modes.js";
import { enterByHand } from "./resolver.js";
import { DiceTerm, NumericTerm, OperatorTerm, RollTerm } from "./terms.js";

const TOKEN = /\s*(?:([-+*/])|(?:(\d*)d(\d+|[a-z])((?:[a-z]+[<>=]*\d*)*)|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?)\s*/iy;

function readTerm([, operator, count, faces, modifiers, number, flavor]) {
  const options = flavor ? { flavor } : {};
  if (operator) return new OperatorTerm({ operator });
  if (number) return new NumericTerm({ number, options });
  const Term = CONFIG.Dice.terms[/\d/.test(faces) ? "d" : faces.toLowerCase()];
  if (!Term) throw new Error(`The die "d${faces}" is not registered in CONFIG.Dice.terms`);
  const listed = modifiers.match(/[a-z]+[<>=]*\d*/gi) ?? [];
  return new Term({ number: Number(count || 1), faces: Number(faces) || undefined, modifiers: listed, options });
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";
  _evaluated = false;
  _total = undefined;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = this.constructor.parse(formula, data);
    this.resetFormula();
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }
  static getFormula(terms) {
    return terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  static parse(formula, data) {
    const text = formula.replace(/@([\w.]+)/g, (_match, path) => String(getProperty(data, path) ?? 0)).trim();
    const terms = [];
    for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length;) {
      const match = TOKEN.exec(text);
      if (!match)
        throw new Error(`The stand-in cannot read the formula "${formula}": it knows dice, numbers and + - * /.`);
      terms.push(readTerm(match));
    }
    return terms;
  }

  get formula() {
    return this.constructor.getFormula(this.terms);
  }
  get dice() {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }
  get result() {
    return this.terms.map((term) => term.total).join("");
  }
  get total() {
    return this._total;
  }
  get isDeterministic() {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula() {
    return (this._formula = this.formula);
  }

  #begin() {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
  }

  async evaluate(options = {}) {
    this.#begin();
    return this._evaluate(options);
  }

  async _evaluate({ allowInteractive = true, ...options } = {}) {
    if (allowInteractive && !options.minimize && !options.maximize) await enterByHand(this);
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = this._evaluateTotal();
    return this;
  }

  evaluateSync() {
    if (!this.isDeterministic) throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    this.#begin();
    for (const term of this.terms) term._evaluated = true;
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal() {
    if (!/^[-+*/.\d\s]*$/.test(this.result)) throw new Error(`The formula "${this.formula}" did not produce a number.`);
    return new Function(`return ${this.result || 0}`)();
  }

  roll(options) {
    return this.evaluate(options);
  }
  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }
  reroll(options) {
    return this.clone().evaluate(options);
  }

  static fromTerms(terms, options = {}) {
    const values = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = values.filter((term) => term._evaluated).length;
    if (evaluated && evaluated < values.length)
      throw new Error("The terms of a Roll must be all evaluated, or none of them.");
    const roll = Object.assign(new this(this.getFormula(terms), {}, options), { terms });
    return evaluated ? Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() }) : roll;
  }

  toJSON() {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }

  static fromData(data) {
    if (data.class && data.class !== this.name) {
      const found = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
      if (!found) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
      return found.fromData(data);
    }
    const roll = new this(data.formula, data.data, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    return (data.evaluated ?? true) ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  async getTooltip() {
    return renderTemplate(this.constructor.TOOLTIP_TEMPLATE, { parts: this.dice.map((die) => die.getTooltipData()) });
  }

  async _prepareChatRenderContext({ flavor = this.options.flavor, isPrivate = false } = {}) {
    if (isPrivate) return { formula: "???", flavor: null, user: game.user.id, tooltip: "", total: "?" };
    return {
      formula: this._formula,
      flavor,
      user: game.user.id,
      tooltip: await this.getTooltip(),
      total: Math.round(this.total * 100) / 100,
    };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, ...options } = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return renderTemplate(template, await this._prepareChatRenderContext(options));
  }

  async toMessage(messageData = {}, { create = true, ...options } = {}) {
    const audience = applyMode({ whisper: messageData.whisper }, modeOption(options));
    if (!this._evaluated) await this.evaluate({ allowInteractive: !audience.blind });
    const data = { author: game.user.id, content: String(this.total), ...messageData, ...audience, rolls: [this] };
    const messages = CONFIG.ChatMessage.documentClass;
    return create ? messages.create(data) : new messages(expandObject(data)).toObject();
  }
}
