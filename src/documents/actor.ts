import { ActorBase } from "../foundry/bases";
import { sourceOf, update } from "../foundry/documents";
import { hooks, notify, SYSTEM_ID, type Data } from "../foundry/system";
import { t } from "../foundry/text";
import { OBSERVER } from "../rules/engine/world";
import { boardSource } from "./board";
import { artFor, gamesOn, isBoardType, isOffType, storedGames } from "./stored-game";

/** Called with an Actor that this tab has just made in the sidebar's dialog, and never for a macro's or a copy. */
export const CREATED_HOOK = `${SYSTEM_ID}.createdInDialog`;

const SHARED = { ownership: { default: OBSERVER } };
const TO_SHARE = `flags.${SYSTEM_ID}.toShare`;

/** For the executor: lets the table read a contestant that a player made. */
export async function shareIfNew(actor: Actor.Implementation): Promise<void> {
  if (foundry.utils.getProperty(sourceOf(actor), TO_SHARE)) await update(actor, { ...SHARED, [TO_SHARE]: false });
}

function papersFor(type: string): Data {
  const game = storedGames.find(({ actors }) => type in actors);
  return game?.forExport?.(boardSource(game)) ?? {};
}

export class ArcActor extends ActorBase {
  static override getDefaultArtwork(data: Data): Data {
    const img = artFor(data.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override async createDialog(data?: Data, createOptions?: Data, options: Data = {}): Promise<unknown> {
    const types = gamesOn().flatMap(({ actors }) => Object.keys(actors));
    const created = await super.createDialog(data, createOptions, { types, ...options });
    if (created) hooks.callAll(CREATED_HOOK, created);
    return created;
  }

  /** A game's shared document stays out of the sidebar, where it could be deleted by accident. */
  override get visible(): boolean {
    return !isBoardType(this.type) && !isOffType(this.type) && super.visible;
  }

  /** Foundry's JSON export goes through here too. */
  override toCompendium(pack?: unknown, options?: Data): Data {
    const data = super.toCompendium(pack, options);
    Object.assign(data.system as Data, papersFor(this.type));
    return data;
  }

  protected override async _preCreate(data: Data, options: Data, user: User.Implementation) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (foundry.utils.getProperty(data, "prototypeToken.actorLink") === undefined)
      this.updateSource({ prototypeToken: { actorLink: true } });
    // Allies read one another's sheets. Only a GM may set the default, so a player's waits for the executor.
    if (this.type === "contestant" && foundry.utils.getProperty(data, "ownership.default") === undefined)
      this.updateSource(user.isGM ? SHARED : { [TO_SHARE]: true });
    // A duplicate arrives as an import does, without the original's checks and questions.
    const { log = {}, exportedIn } = (data.system ?? {}) as Data;
    if (!options.keepId && !exportedIn && Object.keys(log as Data).length)
      this.updateSource({ system: papersFor(this.type) });
    return true;
  }

  protected override async _preDelete(options: Data, user: User.Implementation) {
    if (!storedGames.some(({ board }) => board.id === this.id) || options.deleteSeason)
      return super._preDelete(options, user);
    notify("warn", t("EA.Refusal.DeleteBoard"));
    return false;
  }
}
