// The browser's half of foundry.utils.
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../../common/html.js";
import { boot } from "./environment.js";

export function parseHTML(html) {
  const template = document.createElement("template");
  template.innerHTML = html.trim();
  const { children } = document.importNode(template.content, true);
  return children.length > 1 ? children : children[0];
}

function allowed(tag, { name, value }) {
  const names = [...ALLOWED_ATTRIBUTES["*"], ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  if (!names.includes(name.replace(/^(data|aria)-.*/, "$1-*"))) return false;
  return (
    !["href", "src"].includes(name) || ALLOWED_SCHEMES.includes(URL.parse(value, location.href)?.protocol.slice(0, -1))
  );
}

export function cleanHTML(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const node of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(node.localName)) node.remove();
    for (const attribute of [...node.attributes])
      if (!allowed(node.localName, attribute)) node.removeAttribute(attribute.name);
    if (node.localName === "iframe") node.setAttribute("sandbox", "allow-forms");
  }
  return template.innerHTML;
}

export const getRoute = (path) => `/${boot.prefix}/${path.replace(/^\/|\/$/g, "")}`;

export async function fetchJsonWithTimeout(url, init) {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.json();
}

export function saveDataToFile(data, type, filename) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export const readTextFromFile = (file) => file.text();

export function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export const isNewerVersion = (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0;

export const isSubclass = (cls, parent) => cls === parent || cls.prototype instanceof parent;

export function timeSince(time) {
  const minutes = Math.floor((Date.now() - new Date(time)) / 60_000);
  if (minutes < 1) return "Now";
  return minutes < 60 ? `${minutes}m ago` : `${Math.floor(minutes / 60)}h ${minutes % 60}m ago`;
}

export function performIntegerSort(source, { target = null, siblings = [], sortKey = "sort", sortBefore } = {}) {
  const order = siblings.filter((other) => other !== source).sort((a, b) => a[sortKey] - b[sortKey]);
  const before = sortBefore ?? source[sortKey] > (target?.[sortKey] ?? 0);
  order.splice(target ? order.indexOf(target) + (before ? 0 : 1) : order.length, 0, source);
  return order.map((entry, i) => ({ target: entry, update: { [sortKey]: (i + 1) * CONST.SORT_INTEGER_DENSITY } }));
}

/** Runs tasks one at a time. */
export class Semaphore {
  #last = Promise.resolve();

  add(task, ...args) {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => {});
    // A separate promise, so that a failure which nobody awaits is still reported.
    return result.then();
  }
}
