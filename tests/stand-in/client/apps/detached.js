// v14's detached windows: a second browser window, with a document of its own.
import { listenForLinks } from "../ux/text-editor.js";

export function openDetached(app) {
  const { offsetWidth, offsetHeight } = app.element;
  const view = window.open("", "", `popup,width=${offsetWidth || 600},height=${offsetHeight || 600}`);
  if (!view) throw new Error("The browser blocked the detached window.");
  const { document: page } = view;
  page.write(
    `<!doctype html><html lang="${game.i18n.lang}"><head><base href="${location.href}"></head><body></body></html>`,
  );
  page.close();
  page.title = app.title;
  page.head.append(
    ...[...document.querySelectorAll("link[rel=stylesheet], style")].map((sheet) => sheet.cloneNode(true)),
  );
  page.body.className = `${document.body.className} detached`;
  listenForLinks(page.body);
  game.tooltip.listen(page.body);
  view.addEventListener("pagehide", () => {
    for (const held of foundry.applications.instances.values()) if (held.element?.ownerDocument === page) held.close();
  });
  window.addEventListener("pagehide", () => view.close());
  return page;
}

/** Closes a detached window that no longer holds an application. */
export function closeIfEmpty(page) {
  if (page !== document && !page.querySelector(".application")) page.defaultView?.close();
}
