// The server cleans core's HTML fields and those that the manifest lists, and no others.
import sanitizeHtml from "sanitize-html";
import { ForcedReplacement, readChange } from "../common/changes.js";
import { DOCUMENTS } from "../common/documents.js";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../common/html.js";

const CORE_FIELDS = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

const OPTIONS = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: ALLOWED_ATTRIBUTES,
  allowedSchemes: ALLOWED_SCHEMES,
  parseStyleAttributes: false,
  transformTags: { iframe: sanitizeHtml.simpleTransform("iframe", { sandbox: "allow-forms" }) },
};

function cleanPath(holder, [step, ...rest]) {
  if (!holder || typeof holder !== "object") return;
  for (const [spelled, given] of Object.entries(holder)) {
    const { key, value } = readChange(spelled, given);
    if (step !== "*" && step !== key) continue;
    if (rest.length) cleanPath(value, rest);
    else if (typeof value === "string") {
      const clean = sanitizeHtml(value, OPTIONS);
      holder[spelled] = given instanceof ForcedReplacement ? new ForcedReplacement(clean) : clean;
    }
  }
}

/** Cleans new data or changes in place. `held` is the stored document, when there is one. */
export function sanitize(manifest, documentName, data, held) {
  const declared = manifest.documentTypes?.[documentName]?.[data.type ?? held?.type]?.htmlFields ?? [];
  const paths = [...(CORE_FIELDS[documentName] ?? []), ...declared.map((path) => `system.${path}`)];
  for (const path of paths) cleanPath(data, path.split("."));
  for (const [name, field] of Object.entries(DOCUMENTS[documentName].embedded ?? {})) {
    if (Array.isArray(data[field])) for (const child of data[field]) sanitize(manifest, name, child);
  }
}
