import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { dependencyFile, ProjectError } from "./project.js";

const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

// Chromium builds its address bar for every new context, which costs more than loading our page. This list replaces
// Playwright's own, so the second row repeats what matters of that.
const UNWANTED = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess",
  "DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding",
];

// Tests need no graphics card, and no network beyond loopback.
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--disable-features=${UNWANTED.join()}`,
];

const inFolders = (folders, names) =>
  names.flatMap((name) => folders.filter(Boolean).map((folder) => path.join(folder, name)));

/** The path of an installed Chrome, Chromium or Edge, if there is one. EA_BROWSER overrides the search. */
export function findBrowser(env = process.env) {
  if (env.EA_BROWSER) {
    if (existsSync(env.EA_BROWSER)) return env.EA_BROWSER;
    throw new ProjectError(`EA_BROWSER names ${env.EA_BROWSER}, which does not exist.`);
  }
  return [
    ...inFolders((env.PATH ?? "").split(path.delimiter), COMMANDS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...inFolders([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

// Installers print to stderr, so that a caller's own output stays clean.
const run = (command, ...args) => spawnSync(command, args, { stdio: ["ignore", 2, 2] }).status === 0;

function installBrowser() {
  // apt goes first where it can, since it also brings the system libraries that Chromium needs.
  if (process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    console.error("No Chrome, Chromium or Edge was found. Installing Chromium with apt.");
    run("apt-get", "update", "-qq");
    run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", "chromium");
    if (findBrowser()) return findBrowser();
  }
  console.error("No Chrome, Chromium or Edge was found. Downloading Playwright's Chromium.");
  run(process.execPath, dependencyFile("@playwright/test/cli"), "install", "--no-shell", "chromium");
  return findBrowser();
}

/** Options for Playwright's `chromium.launch`. Installs a browser when there is none. */
export function launchOptions() {
  const executablePath = findBrowser() ?? installBrowser();
  if (!executablePath) {
    throw new ProjectError(
      "No browser could be installed. Install Chrome, Chromium or Edge, or set EA_BROWSER to one.",
    );
  }
  return { executablePath, args: FLAGS };
}
