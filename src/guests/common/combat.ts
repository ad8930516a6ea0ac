/** One Combat class for every guest. It defers to the game whose Actors are in the encounter. */
import { isOn } from "../../documents/stored-game";
import { FightBase, registerFightClass, type Fight, type Fighter } from "../../foundry/combat";
import type { Data } from "../../foundry/system";
import type { Guest } from "./guest";

/** What a game does in Foundry's tracker. Whatever it leaves out works as in Foundry. */
export interface Tracker {
  /** Runs for whoever clicked, with the combatants of this game that they own. It sets their `initiative`. */
  rollInitiative(fight: Fight, fighters: Fighter[]): Promise<unknown>;
  /** Runs for whoever clicked. `proceed` does what Foundry would have done. */
  nextTurn?(fight: Fight, proceed: () => Promise<unknown>): Promise<unknown>;
  /** These three run in each tab of the active Host, so give commands that refuse to be repeated. */
  onStartRound?(fight: Fight): Promise<unknown>;
  onStartTurn?(fight: Fight, fighter: Fighter): Promise<unknown>;
  onEndTurn?(fight: Fight, fighter: Fighter): Promise<unknown>;
}

export function registerCombat(guests: Guest[]): void {
  const guestOf = ({ actor }: Fighter) =>
    guests.find((guest) => actor && actor.type in guest.actors && guest.loadTracker && isOn(guest.id));
  const trackerOf = (fighters: Fighter[]) => fighters.map(guestOf).find(Boolean)?.loadTracker?.();

  class GuestCombat extends FightBase {
    override async rollInitiative(ids: string | string[], options?: Data): Promise<this> {
      const fighters = this.combatants.contents.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id));
      const acting = this.combatant;
      for (const guest of new Set(fighters.map(guestOf))) {
        const own = fighters.filter((fighter) => guestOf(fighter) === guest);
        const tracker = await guest?.loadTracker?.();
        const ownIds = own.map(({ id }) => id);
        await (tracker ? tracker.rollInitiative(this, own) : super.rollInitiative(ownIds, options));
      }
      // A latecomer's roll changes the order, but not whose turn it is.
      const turn = this.turns.findIndex(({ id }) => id === acting?.id);
      if (this.round && turn >= 0 && turn !== this.turn) await this.update({ turn }, { turnEvents: false });
      return this;
    }

    override async nextTurn(): Promise<this> {
      const tracker = await trackerOf(this.turns);
      await (tracker?.nextTurn ? tracker.nextTurn(this, () => super.nextTurn()) : super.nextTurn());
      return this;
    }

    protected override async _onStartRound(context: Data) {
      await super._onStartRound(context);
      await (await trackerOf(this.turns))?.onStartRound?.(this);
    }

    protected override async _onStartTurn(fighter: Fighter, context: Data) {
      await super._onStartTurn(fighter, context);
      await (await trackerOf([fighter]))?.onStartTurn?.(this, fighter);
    }

    protected override async _onEndTurn(fighter: Fighter, context: Data) {
      await super._onEndTurn(fighter, context);
      await (await trackerOf([fighter]))?.onEndTurn?.(this, fighter);
    }
  }
  registerFightClass(GuestCombat);
}
