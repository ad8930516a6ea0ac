// Draws assets/dice/, in the shapes of the dice on our cards. They are PNG files, since Dice So Nice takes no SVG.
import { chromium } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { launchOptions } from "./browser.js";

const FONT = "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2";
const GRADES = [
  { shape: '<circle cx="128" cy="128" r="76" fill="none" stroke="#564d70" stroke-width="12"/>', ink: "#564d70" },
  {
    shape: '<path d="M128 24 232 128 128 232 24 128Z" fill="#ffcf3d" stroke="#1e1433" stroke-width="6"/>',
    ink: "#1e1433",
  },
  { shape: '<rect x="40" y="40" width="176" height="176" rx="32" fill="#0a7a55"/>', ink: "#fff" },
];

const font = await readFile(fileURLToPath(import.meta.resolve(FONT)), "base64");
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
for (let face = 1; face <= 6; face++) {
  const { shape, ink } = GRADES[Math.ceil(face / 2) - 1];
  await page.setContent(`<style>@font-face { font-family: Outfit; font-weight: 100 900; src: url(data:font/woff2;base64,${font}) }</style>
    <svg width="256" height="256" style="position: fixed; inset: 0">${shape}
    <text x="128" y="168" text-anchor="middle" fill="${ink}" style="font: 800 112px Outfit">${face}</text></svg>`);
  await page.evaluate("document.fonts.ready");
  const path = fileURLToPath(new URL(`../assets/dice/${face}.png`, import.meta.url));
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
