// The two HTML pages: one seat, and the table of seats.
import { escapeHTML } from "../common/objects.js";
import { SEATS, userIdOf } from "../common/seats.js";

const head = (title) => `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${escapeHTML(title)}</title>
<link rel="icon" href="data:,">`;

export function seatPage(world, seat, prefix) {
  const { manifest } = world.system;
  const { id, release, sharedBrowser, language } = world;
  const boot = { world: id, seat, userId: userIdOf(seat), prefix, release, manifest, sharedBrowser, language };
  const file = (path) => escapeHTML(`systems/${manifest.id}/${path}`);
  const styles = (manifest.styles ?? []).map(
    ({ src, layer = "system" }) => `@import "${file(src)}"${layer ? ` layer(${layer})` : ""};`,
  );
  return `${head(`${SEATS[seat].name}: ${manifest.title} (stand-in)`)}
<link rel="stylesheet" href="stand-in/core.css"><style>${styles.join("")}</style>
<script type="application/json" id="stand-in-boot">${JSON.stringify(boot).replaceAll("<", "\\u003c")}</script>
<script defer src="stand-in/handlebars.js"></script><script defer src="stand-in/client.js"></script>
${(manifest.esmodules ?? []).map((path) => `<script type="module" src="${file(path)}"></script>`).join("")}
</head><body class="vtt game system-${escapeHTML(manifest.id)}"></body></html>`;
}

export function tablePage({ title }, prefix) {
  const toggles = Object.entries(SEATS).map(
    ([seat, { name }]) => `<button type="button" data-seat="${seat}" aria-pressed="false">${name}</button>`,
  );
  return `${head(`${title}: rehearsal table`)}<link rel="stylesheet" href="/${prefix}/stand-in/table.css">
<script type="module" src="/${prefix}/stand-in/table.js"></script></head><body>
<header><h1>${escapeHTML(title)}</h1><p>Rehearsal table: a stand-in, not Foundry VTT. Nothing is saved.</p>
<nav aria-label="Seats">${toggles.join("")}</nav><label><input type="checkbox" name="split"> Side by side</label></header>
<main></main></body></html>`;
}
