// What the specs of the control room share.

/** Creates an Actor that no player owns, and returns its id. */
export const create = (host, type, name, system = {}) =>
  host.evaluate(async (data) => (await CONFIG.Actor.documentClass.create(data)).id, {
    type,
    name,
    system,
    ownership: { default: 2 },
  });

/** Puts a shipped feature on a sheet, and returns the copy's id. */
export const learn = (host, actor, name) =>
  host.evaluate(
    async ([id, wanted]) => {
      const source = (await game.packs.get("elimination-arc.features").getDocuments()).find(
        (item) => item.name === wanted,
      );
      const [copy] = await game.actors.get(id).createEmbeddedDocuments("Item", [source.toObject()]);
      return copy.id;
    },
    [actor, name],
  );

export const season = (page) => page.evaluate(() => game.actors.get("eliminationArc00").toObject().system);

export const openTab = (room, name) => room.locator(".ea-tabs").getByRole("button", { name }).click();
