import { ActorBase } from "../foundry/bases";
import { notify, type Data } from "../foundry/system";
import { t } from "../foundry/text";
import { artFor, gamesOn, isBoardType, isOffType, storedGames } from "./stored-game";

export class ArcActor extends ActorBase {
  static override getDefaultArtwork(data: Data): Data {
    const img = artFor(data.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override createDialog(data?: Data, createOptions?: Data, options: Data = {}): Promise<unknown> {
    const types = gamesOn().flatMap(({ actors }) => Object.keys(actors));
    return super.createDialog(data, createOptions, { types, ...options });
  }

  /** A game's shared document stays out of the sidebar, where it could be deleted by accident. */
  override get visible(): boolean {
    return !isBoardType(this.type) && !isOffType(this.type) && super.visible;
  }

  protected override async _preCreate(data: Data, options: Data, user: User.Implementation) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (foundry.utils.getProperty(data, "prototypeToken.actorLink") === undefined)
      this.updateSource({ prototypeToken: { actorLink: true } });
    return true;
  }

  protected override async _preDelete(options: Data, user: User.Implementation) {
    if (!storedGames.some(({ board }) => board.id === this.id) || options.deleteSeason)
      return super._preDelete(options, user);
    notify("warn", t("EA.Refusal.DeleteBoard"));
    return false;
  }
}
