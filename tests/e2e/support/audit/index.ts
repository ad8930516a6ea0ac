/* global audit -- set in the page by in-page.js */
// Looks over one screen of the catalogue, in a pseudo-locale, and returns what is wrong with it.
import axe from "axe-core";
import { readFileSync } from "node:fs";

const SCRIPTS = `${axe.source};\n${readFileSync(new URL("in-page.js", import.meta.url), "utf8")}`;

/** Runs in the page. Foundry's title bar and text editor are not ours to judge. */
async function inspect(elements, mixed) {
  const roots = elements.map((element) => element.querySelector(".window-content") ?? element);
  const sheet = elements[0].closest(".ea-window");
  const found = [];
  async function inThemes(applications, chrome, rules) {
    const config = { ...game.settings.get("core", "uiConfig"), colorScheme: { applications, interface: chrome } };
    await game.settings.set("core", "uiConfig", config);
    found.push(...audit.faint(roots));
    const { violations = [] } = rules ? await axe.run(roots, { resultTypes: ["violations"], ...rules }) : {};
    for (const { id, nodes } of violations) found.push(`${id}: ${nodes[0].html.slice(0, 120)}`);
  }

  for (const [applications, other] of mixed
    ? [
        ["light", "dark"],
        ["dark", "light"],
      ]
    : []) {
    await inThemes(applications, other);
    sheet?.classList.add("themed", `theme-${other}`);
    found.push(...audit.faint(roots));
    sheet?.classList.remove("themed", `theme-${other}`);
  }
  // Only the rules about colour can differ by theme.
  await inThemes("dark", "dark", { runOnly: ["color-contrast", "link-in-text-block"] });
  await inThemes("light", "light", {});

  const editors = roots.flatMap((root) => [...root.querySelectorAll("prose-mirror")]);
  const foundrys = audit.words(editors);
  return {
    found: [...found, ...audit.clipped(roots)],
    words: audit.words(roots).filter((it) => !foundrys.includes(it)),
  };
}

/** Runs in the page: what users and compendiums wrote, in the pieces that a screen can show. */
async function written() {
  const packs = globalThis.hasReadPacks ? [] : game.packs.filter(({ documentName }) => documentName === "Item");
  globalThis.hasReadPacks = true;
  const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const pieces = new Set();
  JSON.stringify([...game.actors, ...game.items, ...game.users, ...packed], (_key, value) => {
    if (typeof value === "string") for (const piece of value.split(/<[^>]*>/)) pieces.add(piece.trim());
    return value;
  });
  return [...pieces];
}

/** Whatever of a text is outside the pseudo-locale's brackets. */
function unbracketed(text) {
  const rest = text.replace(/⟦[^⟦⟧]*⟧/g, "·");
  return rest === text ? text.trim() : unbracketed(rest);
}

const hasWords = (text) => /\p{L}{2}/u.test(text.replace(/\b\d*d\d+\b/g, ""));
const JOINTS = /[·:()“”…\n]|,? and |, |^[+−]\d+ | \d+$/;

/** By page. */
const writtenOn = new WeakMap();

/**
 * `typed` matches text that the tour typed and that no document holds. `mixed` also tries each interface theme under
 * the other application theme, and a window with a theme of its own.
 */
export async function faultsOf(locator, { typed = /^$/, mixed = false } = {}) {
  const page = locator.page();
  if (!writtenOn.has(page)) await page.evaluate(SCRIPTS);
  const known = writtenOn.get(page) ?? new Set();
  writtenOn.set(page, known);
  const { found, words } = await locator.evaluateAll(inspect, mixed);
  const keys = words.filter((text) => /\b(EA|TYPES)\.\w|undefined|\[object|\{\w+\}/.test(text));

  const isWritten = (text) => !hasWords(text) || known.has(text.trim()) || typed.test(text);
  const unlocalised = () => words.map(unbracketed).filter((it) => !isWritten(it) && !it.split(JOINTS).every(isWritten));
  if (unlocalised().length) for (const piece of await page.evaluate(written)) known.add(piece);
  return [
    ...new Set([...found, ...keys.map((it) => `raw key: ${it}`), ...unlocalised().map((it) => `unlocalised: ${it}`)]),
  ];
}
