import { ItemBase } from "../foundry/bases";
import type { Data } from "../foundry/system";
import { artFor, gamesOn, isOffType } from "./stored-game";

export class ArcItem extends ItemBase {
  static override getDefaultArtwork(data: Data): Data {
    const img = artFor(data.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(data?: Data, createOptions?: Data, options: Data = {}): Promise<unknown> {
    const types = gamesOn().flatMap(({ items }) => Object.keys(items));
    return super.createDialog(data, createOptions, { types, ...options });
  }

  override get visible(): boolean {
    return !isOffType(this.type) && super.visible;
  }

  protected override async _preCreate(data: Data, options: Data, user: User.Implementation) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!foundry.utils.getProperty(data, "system.key"))
      this.updateSource({ system: { key: foundry.utils.randomID() } });
    return true;
  }
}
