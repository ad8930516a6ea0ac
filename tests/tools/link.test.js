import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PROJECT_ROOT, readText } from "../../tools/project.js";
import { folderWith, project } from "./fixture.js";

const INSTALLED = "Data/systems/elimination-arc";
const built = () => project({ "dist/system.json": "built" });
const dataFolder = (files) => folderWith({ "Data/worlds/README.txt": "", ...files });
const link = (root, ...args) =>
  spawnSync(process.execPath, [path.join(PROJECT_ROOT, "tools/link.js"), "--root", root, ...args], {
    encoding: "utf8",
  });

test("linking again replaces the link, and spares what it pointed at", () => {
  const [first, second, data] = [built(), built(), dataFolder()];
  expect(link(first, data).status).toBe(0);
  expect(link(second, path.join(data, "Data")).status).toBe(0);
  expect(realpathSync(path.join(data, INSTALLED))).toBe(path.join(second, "dist"));
  expect(readText(first, "dist/system.json")).toBe("built");
});

test("an installed copy is never deleted", () => {
  const data = dataFolder({ [`${INSTALLED}/system.json`]: "installed" });
  expect(link(built(), data)).toMatchObject({ status: 1, stderr: expect.stringContaining("is not a link") });
  expect(readText(data, `${INSTALLED}/system.json`)).toBe("installed");
});

test("a wrong folder, no folder and no build are each explained", () => {
  expect(link(built(), folderWith()).stderr).toContain("is not a Foundry data folder");
  expect(link(built()).stderr).toContain("Usage:");
  expect(link(project(), dataFolder()).stderr).toContain("npm run build");
});
