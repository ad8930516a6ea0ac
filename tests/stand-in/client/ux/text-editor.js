import { escapeHTML } from "../../common/objects.js";
import { parseHTML } from "../core/utils.js";
import { fromUuid } from "../core/uuid.js";
import { startDrag } from "./drag-drop.js";

const LINK = /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g;

async function contentLink([, uuid, name], { relativeTo }) {
  const target = await fromUuid(uuid, { relative: relativeTo });
  const broken = `<a class="content-link broken"><i class="fa-solid fa-link-slash" inert></i>${escapeHTML(name ?? uuid)}</a>`;
  return target?.toAnchor({ name }) ?? parseHTML(broken);
}

/** Only text is searched, so a pattern cannot match across tags or inside an attribute. */
async function enrich(root, { id, pattern, enricher, onRender }, options) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      let element = await enricher(match, options);
      if (!element) continue;
      if (id && onRender) {
        const wrapper = root.ownerDocument.createElement("enriched-content");
        wrapper.setAttribute("enricher", id);
        wrapper.append(element);
        element = wrapper;
      }
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(element);
    }
  }
}

export class TextEditor {
  static get implementation() {
    return TextEditor;
  }

  static async enrichHTML(content, options = {}) {
    const { secrets = false, documents = true, custom = true } = options;
    const template = Object.assign(document.createElement("template"), { innerHTML: content ?? "" });
    if (!secrets)
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) await enrich(template.content, { pattern: LINK, enricher: contentLink }, options);
    if (custom) for (const config of CONFIG.TextEditor.enrichers) await enrich(template.content, config, options);
    return template.innerHTML;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

export class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export function listenForLinks(body) {
  body.addEventListener("click", async ({ target }) => {
    const linked = await fromUuid(target.closest("a[data-link]")?.dataset.uuid);
    if (linked?.documentName === "Macro") linked.execute();
    else if (linked?.documentName === "JournalEntryPage")
      linked.parent.sheet.render({ force: true, pageId: linked.id });
    else linked?.sheet?.render({ force: true });
  });
  body.addEventListener("dragstart", (event) => {
    const { type, uuid } = event.target.closest?.("a[data-link]")?.dataset ?? {};
    if (uuid) startDrag(event, { type, uuid });
  });
}
