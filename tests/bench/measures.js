// What is timed. The player has their sheet open and the Host the control room, as in play.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { drop, rig } from "../e2e/support/seat.js";

const STARTS = 3;
const REPEATS = 5;
const LAST_CARD = "#chat .chat-log > :last-child .ea-card";
const ROOM = "#ea-control-room";
const TABS = { teams: "Teams", challenges: "Challenges", vote: "Vote", twists: "Twists", secrets: "Secrets" };
const GUESTS = {
  stress: { type: "stressProfile", opens: "Stress Check" },
  deathmatch: { type: "deathmatchContestant", opens: /^Strength|^STR/i },
  roles: { type: "traveller", opens: /^Research/, role: "roles-roles.Item.rolesHedgeWarden" },
  storypath: { type: "storypathCharacter", opens: /^Athletics/ },
};

const button = (scope, name) => scope.getByRole("button", { name, includeHidden: true }).first();
const press = (locator) => locator.dispatchEvent("click");
const launcher = (page, name) => button(page.locator(".ea-launchers"), name);
const tab = (host, id) => host.locator(`${ROOM} .ea-tabs [data-set*='"${id}"']`);
const partOf = (id) => `${ROOM} [data-application-part^="${id}-"]:not(:empty)`;
const rollButton = (page) => page.locator(".ea-dialog .ea-actions button.primary");
const close = (window) =>
  window.evaluate(async ({ id }) => void (await foundry.applications.instances.get(id).close({ animate: false })));

const castOf = (length) => ({
  type: "importCast",
  rows: Array.from({ length }, (_, at) => ({ name: `Recruit ${at}`, archetype: "Leader" })),
});

async function run(page, command) {
  const result = await page.evaluate((given) => game.system.api.run(given), command);
  if (!result.ok) throw new Error(`${command.type} was refused: ${result.reason}`);
  return result.id;
}

/** No Partials, so that no check waits for a conversion. */
const loadDice = (page) => rig(page, new Array(100).fill([6, 1, 5, 2]).flat());

async function repeat(meter, names, work, times = REPEATS) {
  if (names.some(meter.wants)) for (let at = 0; at < (meter.once ? 1 : times); at++) await work(at);
}

/** Reloads a page, and counts what the system fetches before any click. */
export async function startUp(meter, page, dist) {
  await meter.table.reload(page);
  const ms = await page.evaluate(() => performance.now());
  await meter.quiet();
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = urls.flatMap((url) => url.split("/systems/elimination-arc/")[1] ?? []);
  const scripts = files.filter((file) => file.endsWith(".js"));
  meter.record(`Start-up: ${page === meter.host ? "Host" : "player"}`, {
    ms,
    script: scripts.reduce((total, file) => total + gzipSync(readFileSync(`${dist}/${file}`)).length, 0),
    scripts: scripts.length,
    templates: files.filter((file) => file.endsWith(".hbs")).length,
  });
}

/** Each window, in a page that has just loaded. Leaves the player's sheet and the control room open. */
async function firstOpens({ meter, host, player, ids, dist }, isLast) {
  for (const page of [host, player]) await startUp(meter, page, dist);
  for (const page of [host, player]) await loadDice(page);
  await meter.click("First open: control room", launcher(host, "Control room"), `${ROOM} .ea-clock`);
  const sheet = await meter.open("First open: contestant sheet", player, `Actor.${ids.hero}`);
  await meter.click("First open: roll dialog", sheet.locator(".ea-pool button").first(), ".ea-roll");
  await meter.click("First roll: click to card", rollButton(player), LAST_CARD);
  if (isLast && !meter.wants("First open")) return sheet;
  const item = await player.evaluate(
    (id) => game.actors.get(id).items.find(({ type }) => type === "conflict").uuid,
    ids.hero,
  );
  await close(await meter.open("First open: Item sheet", player, item));
  await meter.click("First open: season", launcher(player, "Season"), "#ea-season [data-application-part]");
  await close(player.locator("#ea-season"));
  await close(await meter.open("First open: rival sheet", host, `Actor.${ids.rival}`));
  await close(await meter.open("First open: team sheet", host, `Actor.${ids.team}`));
  return sheet;
}

async function oneContestant({ meter, host, player, ids }, sheet) {
  const sheetTab = (id) => sheet.locator(`.ea-tabs [data-set*='"${id}"']`);
  await repeat(meter, ["Open: contestant sheet", "Features tab"], async () => {
    await close(sheet);
    await meter.open("Open: contestant sheet", player, `Actor.${ids.hero}`);
    await meter.click("Features tab", sheetTab("features"), `.ea-window [data-application-part="features"]`);
    await press(sheetTab("conflicts"));
  });
  await run(host, { type: "adjust", actor: ids.hero, of: "destiny", amount: REPEATS });
  await repeat(meter, ["Open: roll dialog", "Odds", "Click to card", "Spend"], async () => {
    await meter.click("Open: roll dialog", sheet.locator(".ea-pool button").first(), ".ea-roll");
    await meter.click("Odds", button(player.locator(".ea-roll .ea-choices"), "3"), ".ea-roll .ea-odds");
    await meter.click("Click to card", rollButton(player), LAST_CARD);
    await meter.click("Spend", button(player.locator(LAST_CARD), "Flashback Scene"), LAST_CARD);
  });
  await repeat(meter, ["API: status", "API: a check"], async () => {
    await meter.call("API: status", player, "status", ids.hero);
    await meter.call("API: a check", player, "run", {
      type: "rollCheck",
      actor: ids.hero,
      attribute: "mental",
      difficulty: 2,
    });
  });
}

async function ballots({ meter, host, player, ids }) {
  if (!meter.wants("Ballot")) return;
  await run(host, { type: "openVote", team: ids.team });
  await repeat(meter, ["Ballot"], async (at) => {
    const choice = player.locator(".ea-ballot > li:first-child button").nth(at % 2);
    await meter.click("Ballot", choice, "#ea-ceremony [role=status]");
  });
  await run(host, { type: "cancelVote" });
}

async function wholeCast({ meter, host, size }) {
  const room = host.locator(ROOM);
  const latest = room.locator(`[data-command*='"undo"']`).first();
  const undo = async () => run(host, JSON.parse(await latest.getAttribute("data-command")));
  await repeat(meter, ["Open: control room"], async () => {
    await close(room);
    await meter.click("Open: control room", launcher(host, "Control room"), `${ROOM} .ea-clock`);
  });
  const tabs = Object.entries({ ...TABS, ending: "Wrap-up", cast: "Cast" });
  const names = tabs.map(([, label]) => `Control room tab: ${label}`);
  const visit = async () => {
    for (const [at, [id]] of tabs.entries()) await meter.click(names[at], tab(host, id), partOf(id));
  };
  await repeat(meter, names, visit, STARTS);

  const rivals = async () => {
    await run(host, { type: "startChallenge", format: "race" });
    await press(tab(host, "challenges"));
    await meter.click("Roll half the cast", button(room, "Roll the rivals"), `${ROOM} .ea-sides`);
    await press(button(room.locator(".ea-challenges"), /^\s*Close/));
    await meter.quiet();
    await press(tab(host, "cast"));
    await meter.click("End a scene", button(room.locator(".ea-clock"), "End scene"), `${ROOM} .ea-clock`);
  };
  await repeat(meter, ["Roll half the cast", "End a scene"], rivals, STARTS);

  const ending = async () => {
    await press(tab(host, "ending"));
    await meter.click("End an episode", button(room, /End episode \d/), `${ROOM} .ea-clock`);
    await undo();
  };
  await repeat(meter, ["End an episode"], ending, STARTS);

  const importing = async () => {
    await meter.call("Import a cast", host, "run", castOf(size));
    await undo();
  };
  await press(tab(host, "cast"));
  await repeat(meter, ["Import a cast"], importing, STARTS);
}

/** Each guest is switched on beside the main game, and given one character. */
async function guests({ meter, host, player }) {
  const wanted = Object.entries(GUESTS).filter(([id]) => meter.wants(`Guest roll: ${id}`));
  if (!wanted.length) return;
  for (const [id] of wanted)
    await host.evaluate(
      async (key) => void (await game.settings.set("elimination-arc", key, "episode")),
      `guest-${id}`,
    );
  for (const page of [host, player]) await meter.table.reload(page);
  for (const [id, { type, opens, role }] of wanted) {
    const data = { name: "Guest", type, ownership: { default: 3 } };
    const uuid = await host.evaluate(async (actor) => (await Actor.implementation.create(actor)).uuid, data);
    await meter.table.sync();
    const sheet = await meter.open(`First open: ${id} sheet`, player, uuid);
    if (role) {
      await drop(sheet, { type: "Item", uuid: `Compendium.elimination-arc.${role}` });
      for (const name of ["Use the role's own stats", "Danger −1", "Take this role"])
        await button(player.locator(".ea-roles-growth"), name).click();
    }
    const roll = async () => {
      await press(button(sheet, opens));
      await meter.click(`Guest roll: ${id}`, rollButton(player), LAST_CARD);
    };
    await repeat(meter, [`Guest roll: ${id}`], roll);
    await close(sheet);
  }
}

/** Figures that do not depend on the size of the world. */
export async function constants({ meter, host, ids }) {
  const pools = { "checkOdds: 20 dice": [20, 3], "checkOdds: 50 dice, 50 forced rerolls": [50, 50] };
  for (const [name, [pool, forcedRerolls]] of Object.entries(pools))
    await repeat(meter, [name], async () => {
      const terms = { pool, forcedRerolls, difficulty: 5, conversions: 3 };
      const ms = await host.evaluate((given) => {
        const start = performance.now();
        game.system.api.rules.checkOdds(given);
        return performance.now() - start;
      }, terms);
      meter.record(name, { ms });
    });

  await run(host, { type: "adjust", actor: ids.hero, of: "destiny", amount: 20 });
  const { pools: dice } = await host.evaluate((id) => game.system.api.status(id), ids.hero);
  await run(host, {
    type: "rollCheck",
    actor: ids.hero,
    attribute: "social",
    difficulty: 5,
    destiny: 20 - dice.social,
  });
  const card = meter.table.dump().messages.at(-1);
  if (card.system.snapshot.dice.length !== 20) throw new Error("The check does not have 20 dice.");
  meter.record("Stored card of 20 dice", { stored: Buffer.byteLength(JSON.stringify(card)) });

  if (meter.wants("Import 500 rows")) await meter.call("Import 500 rows", host, "run", castOf(500));
}

export async function measureWorld(bench) {
  const starts = ["Start-up", "First open", "First roll"].some(bench.meter.wants) && !bench.meter.once ? STARTS : 1;
  let sheet;
  for (let left = starts; left; left--) sheet = await firstOpens(bench, left === 1);
  await oneContestant(bench, sheet);
  await ballots(bench);
  await wholeCast(bench);
  await guests(bench);
}
