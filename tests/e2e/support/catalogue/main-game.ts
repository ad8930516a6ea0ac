// Every window, tab and kind of card of Elimination Arc, as the Host and as a player.
import { rig } from "../fixtures";
import { must, openSheet } from "../show";
import { latest, playEpisode, playOpening, seatCast } from "./season";
import { CARDS, closeWindows, guide, launch, openTab, press } from "./tour";

export const openRoom = (host) => launch(host, "tv", "#ea-control-room");

async function openMenu(host, key, id) {
  await host.evaluate(async (menu) => {
    await new (game.settings.menus.get(`elimination-arc.${menu}`).type)().render({ force: true });
  }, key);
  return host.locator(id);
}

export async function tourMainGame(table, look, options = {}) {
  const { show, tabs, visit, dialog, items } = guide(look);
  const [host, player] = await Promise.all([table.join("host", options), table.join("player1", options)]);

  await visit("welcome", await openMenu(host, "welcome", "#ea-welcome"));
  await tabs("empty-room", await openRoom(host));
  await openTab(host.locator("#ea-control-room"), "cast");
  await press(host, '[data-ea="importCast"]');
  const importer = host.locator("#ea-cast-import");
  await importer.locator("textarea").fill("name,team,physical\nAnn,The Reds,8\nBo,,4\nCy,,-1");
  await importer.locator("table").waitFor();
  await visit("cast-import", importer);
  await visit("empty-season", await launch(player, "ranking-star", "#ea-season"));
  const creation = await launch(player, "user-plus", ".ea-window");
  await press(creation, ".ea-archetypes .ea-option");
  await visit("creation", creation);

  const cast = await seatCast(table, host);
  const { players, rivals, teams } = cast;
  const [lead] = players;
  await show("welcome-casting", host.locator("#ea-welcome:has(.ea-casting)"));
  await playOpening(host, cast);
  await playEpisode(host, player, cast);
  await Promise.all([closeWindows(host), closeWindows(player)]);

  await visit("sheet", await openSheet(player, lead));
  await show("sheet-for-host", await openSheet(host, players[1]));
  await press(host, '[data-ea="postItem"]');
  await closeWindows(host);
  await dialog("levels-for-host", host, players[1], '[data-ea="levels"]');
  await dialog("level-up", player, lead, '[data-ea="levels"]');
  await dialog("conflict-picker", player, lead, '[data-ea="takeConflict"]', "conflicts");
  await dialog("roll", player, lead, ".ea-pool.physical > button");
  await rig(player, [6, 4, 3, 1]);
  await must(player, { type: "rollCheck", actor: lead, attribute: "physical", difficulty: 3 });
  await press(player.locator(".ea-convert"), ".ea-option");
  await visit("convert", player.locator(".ea-window"));
  const check = player.locator(CARDS).last();
  await press(check, ".ea-spends [data-set]");
  await check.locator(".ea-picking").waitFor();
  await show("cards-in-play", player.locator(`${CARDS}:has(.ea-sides, .ea-spends)`));
  await host.evaluate(async (id) => void (await game.actors.get(id).update({ ownership: { default: 1 } })), rivals[1]);
  await table.sync();
  await visit("limited", await openSheet(player, rivals[1]));
  await visit("free-pool", await launch(player, "dice", "#ea-pool"));
  await visit("rival", await openSheet(host, rivals[0]));
  await visit("team", await openSheet(host, teams[0]));

  const room = await openRoom(host);
  await press(room, ".ea-board-total");
  await tabs("room", room);
  await openTab(room, "challenges");
  await press(room, ".ea-challenges > .ea-add");
  await press(room, '[data-change*="meltdown"]');
  await show("room-new-challenge", room);
  await press(room.locator(".ea-rail-log li").filter({ hasText: "Raise the Roof" }).last(), "button");
  await show("undo", host.locator("#ea-undo"));
  await closeWindows(host);

  await must(host, { type: "openVote", team: teams[0] });
  const vote = await latest(host, "votes");
  const ceremony = player.locator("#ea-ceremony");
  await press(ceremony, ".ea-ballot button");
  await ceremony.locator('[aria-pressed="true"]').waitFor();
  await show("ballot", ceremony);
  await openTab(await openRoom(host), "vote");
  await show("room-counting", room);
  await must(host, { type: "adjust", actor: lead, of: "sentiment", amount: -20 });
  await must(host, { type: "closeVote", vote });
  await must(host, { type: "revealPlace", vote, hurry: true });
  await ceremony.locator(".ea-stage.last").waitFor();
  await show("ceremony", ceremony);
  await show("room-ceremony", room);
  await must(host, { type: "revealPlace", vote });
  await ceremony.locator(".verdict").waitFor();
  await visit("ceremony-verdict", ceremony);
  await closeWindows(host);

  await press(host.locator(CARDS).filter({ has: host.locator(".ea-earned") }), '[data-set*="hostTools"]');
  await show("cards-for-host", host.locator(CARDS));
  await show("cards", player.locator(CARDS));
  await visit("season", await launch(player, "ranking-star", "#ea-season"));
  await items(host, ["conflicts", "archetypes", "features", "biases", "twists", "challenges"]);
  await visit("refresh", await openMenu(host, "refresh", ".ea-window"));
  await visit("recovery", await openMenu(host, "recovery", "#ea-recovery"));
  await host.locator('#sidebar [role="tab"][data-tab="actors"]').click();
  await show("launchers", host.locator(".ea-launchers"));
  await host.evaluate(async () => void (await game.actors.get("eliminationArc00").delete({ deleteSeason: true })));
  await visit("repair", host.locator("#ea-repair"));
}
