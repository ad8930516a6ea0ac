// Every window, tab and kind of card of the guest games, as the Host and as a player.
import { rig } from "../fixtures";
import { mustIn } from "../guests";
import { openSheet } from "../show";
import { CARDS, closeWindows, guide, press } from "./tour";
import { takingRole } from "../roles";

/** Imports a game's ready characters, the first for player 1, and returns their ids and types. */
const importCast = (table, host, pack) =>
  host.evaluate(
    async ([name, user]) => {
      const ready = await game.packs.get(`elimination-arc.${name}`).getDocuments();
      const isPlayed = ({ type }) => /Profile|Contestant|traveller|Character/.test(type);
      const data = [...ready.filter(isPlayed).slice(0, 2), ...ready.filter((it) => !isPlayed(it)).slice(0, 1)].map(
        (actor, at) => ({ ...actor.toObject(), folder: null, ownership: { default: 2, ...(!at && { [user]: 3 }) } }),
      );
      return (await CONFIG.Actor.documentClass.createDocuments(data)).map(({ id }) => id);
    },
    [pack, table.userId("player1")],
  );

/** For each game: its cast, its Items, the control that opens its roll dialog, and some play. */
const GAMES = {
  stress: {
    cast: "stress-profile-cast",
    roll: ".ea-banner .primary",
    async play({ host, must, ids: [mine, other] }) {
      await must(host, { type: "stressCheck", actor: other, against: mine, inCharacter: true });
    },
  },
  deathmatch: {
    cast: "deathmatch-cast",
    items: ["deathmatch-gear"],
    roll: ".ea-match-attacks button",
    async play({ host, must, ids: [, other] }) {
      await must(host, { type: "hurt", actor: other, amount: 99 });
      await must(host, { type: "judge", actor: other, lives: false });
    },
  },
  roles: {
    cast: "roles-cast",
    items: ["roles-roles"],
    roll: ".ea-roles-stats > button",
    async prepare({ player, must, ids: [mine], dialog }) {
      await dialog("roles-casting", player, mine, ".ea-roles-top .primary");
      await must(player, await takingRole(mine, "hedge-warden"));
    },
    async play({ host, must, ids: [mine, , foe] }) {
      await rig(host, [8], 12);
      await must(host, { type: "roll", actor: foe, action: "attack", targets: [mine] });
    },
  },
  storypath: {
    cast: "storypath-cast",
    items: ["storypath-items"],
    roll: ".ea-sp-skills button",
    modes: ["action", "procedural", "intrigue"],
  },
};

export async function tourGuestGames(table, look, options = {}) {
  const { show, visit, dialog, items } = guide(look);
  const host = await table.join("host", options);
  await host.evaluate(async (ids) => {
    for (const id of ids) await game.settings.set("elimination-arc", `guest-${id}`, "episode");
  }, Object.keys(GAMES));
  const [player] = await Promise.all([table.join("player1", options), table.reload(host)]);

  for (const [id, { cast, roll, prepare, play, items: packs = [], modes = [] }] of Object.entries(GAMES)) {
    const ids = await importCast(table, host, cast);
    const [mine, , foe] = ids;
    await table.sync();
    const context = { host, player, must: mustIn(id), ids, dialog };
    await prepare?.(context);
    await dialog(`${id}-roll`, player, mine, roll);
    await press(await openSheet(player, mine), roll);
    await press(player, ".ea-actions .primary");
    await player.locator(".ea-actions").waitFor({ state: "detached" });
    await play?.(context);
    await Promise.all([closeWindows(host), closeWindows(player)]);
    await visit(`${id}-sheet`, await openSheet(player, mine));
    if (foe) await visit(`${id}-foe`, await openSheet(host, foe));
    await press(await openSheet(host, mine), '[data-ea="openPanel"]');
    const panel = host.locator(`#ea-panel-${id}`);
    await panel.waitFor();
    for (const [at, mode] of modes.entries()) {
      await panel.locator(".ea-body > .ea-row > [data-set]").nth(at).dispatchEvent("click");
      await show(`${id}-panel-${mode}`, panel);
    }
    // The inbox and the log are the same in every game.
    if (!modes.length) await (id === "stress" ? visit : show)(`${id}-panel`, panel);
    await closeWindows(host);
    // One form draws all of a guest's Items.
    await items(host, packs, 2);
  }
  await show("guest-cards-for-host", host.locator(CARDS));
  await show("guest-cards", player.locator(CARDS));
  await host.locator('#sidebar [role="tab"][data-tab="actors"]').click();
  await show("guest-launchers", host.locator(".ea-launchers"));
}
