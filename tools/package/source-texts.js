import { parseSync } from "vite";
import { listFiles, readText } from "../project.js";

const HANDLEBARS_COMMENT = /{{~?!--[^]*?--~?}}|{{~?![^]*?}}/g;

const blank = (text) => text.replace(/[^\n]/g, " ");

function withoutComments(file, text) {
  if (file.startsWith("templates/")) return text.replace(HANDLEBARS_COMMENT, blank);
  return parseSync(file, text).comments.reduce(
    (rest, { start, end }) => rest.slice(0, start) + blank(rest.slice(start, end)) + rest.slice(end),
    text,
  );
}

/** The code and templates as `{ file, text }`, with comments blanked so that an example in one is not checked. */
export const readSourceTexts = (root) =>
  listFiles(root, ["src/**/*.{ts,js}", "templates/**"]).map((file) => ({
    file,
    text: withoutComments(file, readText(root, file)),
  }));

/** Each match of `pattern` in `sources`, with its place as file:line. */
export const findAll = (sources, pattern) =>
  sources.flatMap(({ file, text }) =>
    text
      .split("\n")
      .flatMap((line, index) => [...line.matchAll(pattern)].map((match) => ({ match, where: `${file}:${index + 1}` }))),
  );
