import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { dependencyFile, failOn, listFiles, ProjectError, readText, write } from "../project.js";

/** Each tile's gradient, from its top to its bottom. */
const PALETTE = {
  pink: ["#f9559f", "#d01a72"],
  violet: ["#9466f9", "#6630d6"],
  blue: ["#3f8ff7", "#1d58d4"],
  teal: ["#14b1a8", "#0a7c80"],
  green: ["#34b459", "#15803d"],
  amber: ["#ee9411", "#c25e06"],
  red: ["#f5564e", "#c51f2b"],
  slate: ["#71819b", "#414e66"],
};
const DEFAULT_COLOUR = "violet";
const FOLDER = "assets/icons";
const ICON_PATH = /assets\/icons\/([\w-]+)\.svg/g;

const CREDIT = `The glyphs in these icons are by the artists of https://game-icons.net, under CC BY 3.0
(https://creativecommons.org/licenses/by/3.0/). We made them white and set them on coloured tiles.
The artists are listed at https://github.com/game-icons/icons/blob/master/license.txt
`;

/** The path inside the system that `icon:NAME` or `icon:NAME:COLOUR` stands for. */
export function iconPath(shorthand) {
  const [, name, colour] = /^icon:([a-z0-9-]+)(?::(\w+))?$/.exec(shorthand) ?? [];
  if (!name) throw new ProjectError(`"${shorthand}" should read icon:NAME or icon:NAME:COLOUR.`);
  if (colour && !Object.hasOwn(PALETTE, colour)) {
    throw new ProjectError(`"${shorthand}" has an unknown colour. Use ${Object.keys(PALETTE).join(", ")}.`);
  }
  return `${FOLDER}/${name}${colour ? `-${colour}` : ""}.svg`;
}

function splitColour(stem, glyphs) {
  const colour = Object.keys(PALETTE).find((name) => stem.endsWith(`-${name}`));
  return colour && !glyphs.has(stem) ? [stem.slice(0, -colour.length - 1), colour] : [stem, DEFAULT_COLOUR];
}

function drawTile({ body, width = 512, height = 512 }, [top, bottom]) {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
    `<linearGradient id="tile" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>` +
    `<rect width="512" height="512" rx="104" fill="url(#tile)"/>` +
    `<svg x="72" y="72" width="368" height="368" viewBox="0 0 ${width} ${height}">${body.replaceAll("currentColor", "#fff")}</svg></svg>`
  );
}

function suggest(name, glyphs) {
  const words = name.split("-");
  const similar = [...glyphs.keys()].filter((other) => other.split("-").some((word) => words.includes(word)));
  return similar.length ? ` Similar: ${similar.slice(0, 12).join(", ")}.` : "";
}

/** Draws each icon that the sources or `packs` name, unless the project has a file of its own at that path. */
export async function buildIcons(root, dist, packs = {}) {
  const sources = [
    ...listFiles(root, "{src,templates,styles}/**").map((file) => [file, readText(root, file)]),
    ...Object.entries(packs).map(([name, documents]) => [`packs/${name}`, JSON.stringify(documents)]),
  ];
  const wanted = new Map();
  for (const [where, text] of sources) {
    for (const [file, stem] of text.matchAll(ICON_PATH)) {
      if (!existsSync(path.join(root, file))) wanted.set(stem, where);
    }
  }
  if (!wanted.size) return;

  const { icons } = JSON.parse(readFileSync(dependencyFile("@iconify-json/game-icons/icons.json"), "utf8"));
  const glyphs = new Map(Object.entries(icons));
  const problems = [];
  for (const [stem, where] of wanted) {
    const [name, colour] = splitColour(stem, glyphs);
    if (glyphs.has(name)) await write(dist, `${FOLDER}/${stem}.svg`, drawTile(glyphs.get(name), PALETTE[colour]));
    else problems.push(`${where}: unknown icon "${name}".${suggest(name, glyphs)}`);
  }
  failOn(problems);
  await write(dist, `${FOLDER}/LICENSE.txt`, CREDIT);
}
