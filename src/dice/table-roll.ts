export interface FaceResult {
  result: number;
  active: boolean;
  count?: number;
}

/** Dice rolled for a command. Each game has a subclass; Foundry finds it again in a stored message by its name. */
export class TableRoll extends foundry.dice.Roll {
  /** Foundry's dice modifiers for this game's dice, such as `cs>=5`. */
  protected static modifiers: string[] = [];

  /** For the dice on a card, such as how Dice So Nice should draw them. */
  protected static dieOptions: object = {};

  /** A face as Foundry stores it once those modifiers have been applied. */
  protected static resultFor(face: number): FaceResult {
    return { result: face, active: true };
  }

  /** Rolls as this user rolls, so one who enters dice by hand is asked for the faces. */
  static async rollFaces(count: number, sides: number, allowInteractive = true): Promise<number[]> {
    const roll = new this(`${String(count)}d${String(sides)}${this.modifiers.join("")}`);
    await roll.evaluate({ allowInteractive });
    return roll.faces;
  }

  /** An evaluated Roll with faces that are already known, for a card. */
  static showing(faces: number[], sides: number): TableRoll {
    const results = faces.map((face) => this.resultFor(face));
    const options = structuredClone(this.dieOptions);
    const die = { number: faces.length, faces: sides, modifiers: [...this.modifiers], results, options };
    return this.fromTerms([new foundry.dice.terms.Die(die as object)]) as TableRoll;
  }

  get faces(): number[] {
    return this.dice.flatMap(({ results }) => results.map(({ result }) => result));
  }
}

/** Faces from Foundry's own source of chance, with no prompt and no animation. */
export function randomFaces(count: number, sides: number): number[] {
  const die = new foundry.dice.terms.Die({ faces: sides });
  return Array.from({ length: count }, () => die.randomFace());
}
