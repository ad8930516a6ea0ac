import path from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../tools/browser.js";
import { folderWith } from "./fixture.js";

test("a browser is found on the PATH, unless EA_BROWSER names another", () => {
  const folder = folderWith({ "bin/microsoft-edge": "", mine: "" });
  const PATH = [folder, path.join(folder, "bin")].join(path.delimiter);
  expect(findBrowser({ PATH })).toBe(path.join(folder, "bin/microsoft-edge"));
  expect(findBrowser({ PATH, EA_BROWSER: path.join(folder, "mine") })).toBe(path.join(folder, "mine"));
  expect(() => findBrowser({ PATH, EA_BROWSER: path.join(folder, "absent") })).toThrow("does not exist");
});
