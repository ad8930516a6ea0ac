import { unimplemented } from "../core/environment.js";

export class RollTerm {
  static SERIALIZE_ATTRIBUTES = [];
  _evaluated = false;

  constructor({ options = {} } = {}) {
    this.options = options;
  }
  get flavor() {
    return this.options.flavor ?? "";
  }
  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }
  get isDeterministic() {
    return true;
  }

  evaluate(options = {}) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this._evaluate?.(options) ?? this;
  }

  toJSON() {
    const own = this.constructor.SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(own),
    };
  }

  /** An unknown class falls back to a plain die. */
  static fromData(data) {
    const known = [...Object.values(CONFIG.Dice.termTypes), ...Object.values(CONFIG.Dice.terms)];
    const Term = known.find(({ name }) => name === data.class) ?? CONFIG.Dice.terms.d;
    return Object.assign(new Term(structuredClone(data)), { _evaluated: data.evaluated ?? true });
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];
  constructor({ number, options } = {}) {
    super({ options });
    this.number = Number(number);
  }
  get expression() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];
  constructor({ operator, options } = {}) {
    super({ options });
    Object.assign(this, { operator, _evaluated: true });
  }
  get expression() {
    return ` ${this.operator} `;
  }
  get total() {
    return this.expression;
  }
}

export class DiceTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results", "method"];
  static DENOMINATION = "";
  static MODIFIERS = {};

  constructor({ number = 1, faces = 6, modifiers = [], results = [], method, options } = {}) {
    super({ options });
    Object.assign(this, { number, faces, modifiers, results, method, _evaluated: results.length > 0 });
  }
  get denomination() {
    const { DENOMINATION } = this.constructor;
    return `d${DENOMINATION === "d" ? this.faces : DENOMINATION}`;
  }
  get expression() {
    return `${this.number}${this.denomination}${this.modifiers.join("")}`;
  }
  get isDeterministic() {
    return false;
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  mapRandomFace(uniform) {
    return Math.ceil((1 - uniform) * this.faces);
  }
  randomFace() {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  async roll({ minimize = false, maximize = false } = {}) {
    const face = minimize ? 1 : maximize ? this.faces : (this._entered?.shift() ?? this.randomFace());
    this.results.push({ result: face, active: true });
    return this.results.at(-1);
  }

  async _evaluate(options) {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    while (this.results.length < this.number) await this.roll(options);
    for (const modifier of this.modifiers) {
      const handler = this.constructor.MODIFIERS[/^[a-z]+/i.exec(modifier)[0].toLowerCase()];
      if (!handler) unimplemented(`The dice modifier "${modifier}"`);
      await (typeof handler === "function" ? handler : this[handler]).call(this, modifier);
    }
    return this;
  }

  static compareResult(result, comparison, target) {
    return {
      "=": result === target,
      "<": result < target,
      "<=": result <= target,
      ">": result > target,
      ">=": result >= target,
    }[comparison];
  }

  getResultLabel({ result }) {
    return String(result);
  }

  getResultCSS(result) {
    const marks = ["success", "failure", "rerolled", "exploded", "discarded"].filter((mark) => result[mark]);
    return [this.constructor.name.toLowerCase(), `d${this.faces}`, ...marks];
  }

  getTooltipData() {
    const rolls = this.results.map((result) => ({
      result: this.getResultLabel(result),
      classes: this.getResultCSS(result).join(" "),
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
  static MODIFIERS = { cs: "countSuccess", k: "keep", kh: "keep", kl: "keep", x: "explode" };

  #test(modifier) {
    const [, comparison, target] = /^[a-z]+([<>=]*)(\d*)$/i.exec(modifier);
    return ({ result }) => DiceTerm.compareResult(result, comparison || "=", target ? Number(target) : this.faces);
  }

  countSuccess(modifier) {
    const test = this.#test(modifier);
    for (const die of this.results) Object.assign(die, { success: test(die), count: test(die) ? 1 : 0 });
  }

  keep(modifier) {
    const [, end, count] = /^k([hl]?)(\d*)$/i.exec(modifier);
    const order = this.results
      .filter(({ active }) => active)
      .sort((a, b) => (a.result - b.result) * (end === "l" ? 1 : -1));
    for (const die of order.slice(Number(count || 1))) Object.assign(die, { active: false, discarded: true });
  }

  async explode(modifier) {
    const test = this.#test(modifier);
    for (const die of this.results) {
      if (this.results.length > 1000) throw new Error("Maximum recursion depth for exploding dice roll exceeded");
      if (!test(die)) continue;
      die.exploded = true;
      await this.roll();
    }
  }
}
