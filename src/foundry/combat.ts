/** Foundry's combat tracker, narrowed to the members that we use. */
import { holderId } from "./documents";
import { world, type Data } from "./system";

export interface Fighter {
  readonly id: string;
  readonly name: string;
  readonly actor: Actor.Implementation | null;
  readonly initiative: number | null;
  readonly isOwner: boolean;
  readonly isDefeated: boolean;
  /** The mark in the tracker alone, whatever statuses its Actor has. */
  readonly defeated: boolean;
  /** Hidden from the players. */
  readonly hidden: boolean;
  update(changes: Data): Promise<unknown>;
}

export declare class Fight {
  readonly id: string;
  readonly active: boolean;
  readonly round: number;
  readonly turn: number | null;
  /** In the order of initiative. */
  readonly turns: Fighter[];
  readonly combatants: { contents: Fighter[] };
  get combatant(): Fighter | null | undefined;
  update(changes: Data, options?: Data): Promise<unknown>;
  updateEmbeddedDocuments(name: "Combatant", updates: Data[]): Promise<unknown>;
  rollInitiative(ids: string | string[], options?: Data): Promise<this>;
  nextTurn(): Promise<this>;
  nextRound(): Promise<this>;
  protected _onStartTurn(fighter: Fighter, context: Data): Promise<void>;
  protected _onEndTurn(fighter: Fighter, context: Data): Promise<void>;
  protected _onStartRound(context: Data): Promise<void>;
}

export const FightBase = foundry.documents.Combat as unknown as typeof Fight;

export function registerFightClass(documentClass: typeof Fight): void {
  (CONFIG.Combat as { documentClass: unknown }).documentClass = documentClass;
}

/** The encounter that this user's tracker shows. */
export const currentFight = () => (world().combat ?? undefined) as Fight | undefined;

/** The id by which the rules know a combatant's Actor, or "" if it has none. */
export const holderIdOf = ({ actor }: Fighter): string => (actor ? holderId(actor) : "");

export const allFights = () => world().combats.contents as unknown as Fight[];

export const fightById = (id: string) => world().combats.get(id) as Fight | undefined;
