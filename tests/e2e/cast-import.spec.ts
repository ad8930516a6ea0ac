import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/accessible";
import { expect, test } from "./support/fixtures";
import { openControlRoom } from "./support/show";

const ODD = `O'Neil "<b>x</b>" &`;
const RANGE = [
  "Season 2",
  "",
  "team\t NAME \tSocial\tMental\tPhysical\tArchetype\tPlayer",
  "Kettles\t=1+1\t6\t8\t4\tstrategist\tSam",
  `kettles\t${ODD}`,
  "Sweets\tPin\tlots",
].join("\n");

test("a pasted range becomes a cast, which survives an export and an Undo", { tag: "@core" }, async ({ table }) => {
  const host = await table.join("host");
  const room = await openControlRoom(host);
  await room.getByRole("button", { name: "Import or export the cast" }).click();
  const screen = host.locator("#ea-cast-import");
  const stored = () =>
    host.evaluate(() =>
      game.actors
        .filter(({ type }) => type === "contestant")
        .map(({ name, system, items }) => [
          name,
          game.actors.get(system.team)?.name,
          system.points.mental,
          items.find(({ type }) => type === "archetype")?.name,
        ])
        .sort(),
    );
  const CAST = [
    ["=1+1", "Kettles", 8, "Intelligent"],
    [ODD, "Kettles", 6, undefined],
  ];

  await screen.getByRole("textbox").fill(RANGE);
  await expect(screen.getByRole("rowheader")).toHaveText(["=1+1", ODD]);
  await expect(screen.getByRole("status")).toContainText("Row 6, Pin: Social must be a whole number from 0 to 100");
  await expect(screen.getByRole("status")).toContainText(/not imported: Player.\s+New team: Kettles/);
  await expectAccessible(host, "#ea-cast-import");
  await screen.getByRole("button", { name: "Import 2 and leave out 1" }).click();
  await expect.poll(stored).toEqual(CAST);

  const downloading = host.waitForEvent("download");
  await screen.getByRole("button", { name: "Export" }).click();
  const buffer = await readFile(await (await downloading).path());
  expect(buffer.toString()).toContain(`"'=1+1",Kettles,4,8,6,Intelligent,`);

  await room.getByRole("button", { name: /Undo/ }).first().dispatchEvent("click");
  await expect.poll(() => host.evaluate(() => game.actors.map(({ type }) => type))).toEqual(["season"]);

  const choosing = host.waitForEvent("filechooser");
  await screen.getByRole("button", { name: "Pick a CSV file" }).click();
  await (await choosing).setFiles({ name: "cast.csv", mimeType: "text/csv", buffer });
  await expect(screen.getByRole("textbox")).toHaveValue(/Name,Team,Physical/);
  await screen.getByRole("button", { name: "Import 2 contestants" }).click();
  await expect(screen).toHaveCount(0);
  expect(await stored()).toEqual(CAST);

  await room.getByRole("button", { name: "Choose who plays whom" }).click();
  const welcome = host.locator("#ea-welcome");
  await expect(welcome.getByRole("button", { name: "Player 1 plays =1+1" })).toBeInViewport();
  await welcome.getByRole("button", { name: "Open the control room" }).click();
  await expect(welcome).toHaveCount(0);
});
