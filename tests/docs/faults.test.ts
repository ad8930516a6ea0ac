import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const page = new URL("../../docs/faults.md", import.meta.url);
const text = readFileSync(page, "utf8");
const files = new Map([...text.matchAll(/^\[(.+)\]: (.+)$/gm)].map(([, name, path]) => [name, new URL(path, page)]));
const linksIn = (markdown) => [...markdown.matchAll(/\[([^\]]+)\]\[([^\]]+)\]/g)];

/** The first string after `test(`, or after the `)(` that ends a `test.each`. */
const titlesIn = (file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:\btest|\))\(\s*(["`])(.+?)\1/g)].map(([, , title]) => title);

test("every promise in docs/faults.md names a test, and every test that it names exists", () => {
  const rows = text.match(/^\|.*$/gm).slice(2);
  expect(rows.filter((row) => !linksIn(row).length)).toEqual([]);
  const exists = ([, words, name]) => titlesIn(files.get(name)).some((title) => title.includes(words));
  expect(linksIn(text).flatMap((link) => (exists(link) ? [] : link[0]))).toEqual([]);
});
