// A window's frame: its markup, dragging and resizing, and the position that keeps it on screen.
import { escapeHTML } from "../../common/objects.js";
import { parseHTML } from "../core/utils.js";

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export function buildFrame(app, element) {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const button = (action, icon, label) =>
    `<button type="button" class="header-control icon fa-solid ${icon}" data-action="${action}" aria-label="${label}" data-tooltip></button>`;
  element.innerHTML = `<header class="window-header"><i class="window-icon hidden" inert></i><h1 class="window-title"></h1>
    ${button("toggleControls", "fa-ellipsis-vertical", "Toggle Controls")}${button("close", "fa-xmark", "Close Window")}</header>
    <menu class="controls-dropdown"></menu><${contentTag} class="window-content ${contentClasses.join(" ")}"></${contentTag}>
    ${resizable ? `<div class="window-resize-handle"></div>` : ""}`;
  const selectors = {
    header: ".window-header",
    icon: ".window-icon",
    title: ".window-title",
    controls: "[data-action=toggleControls]",
    close: "[data-action=close]",
    controlsDropdown: ".controls-dropdown",
    content: ".window-content",
    resize: ".window-resize-handle",
  };
  const frame = Object.fromEntries(
    Object.entries(selectors).map(([name, selector]) => [name, element.querySelector(selector)]),
  );
  onDrag(frame.header, element, ({ left, top }, x, y) => app.setPosition({ left: left + x, top: top + y }));
  if (resizable)
    onDrag(frame.resize, element, ({ width, height }, x, y) =>
      app.setPosition({ width: width + x, height: height + y }),
    );
  frame.header.addEventListener("dblclick", ({ target }) => {
    if (minimizable && !target.closest("button")) app[app.minimized ? "maximize" : "minimize"]();
  });
  return frame;
}

function onDrag(handle, element, move) {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || start.target.closest("button, input, select, a")) return;
    const box = element.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = (event) => move(box, event.clientX - start.clientX, event.clientY - start.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export function headerControl({ action, icon, label, onClick }) {
  const item =
    parseHTML(`<li class="header-control" data-action="${escapeHTML(action)}"><button type="button" class="control">
    <i class="control-icon fa-fw ${icon}" inert></i><span class="control-label">${escapeHTML(game.i18n.localize(label))}</span></button></li>`);
  if (onClick) item.addEventListener("click", onClick);
  return item;
}

/** Centres a window that has no place yet, and keeps any window inside the viewport. */
export function fit(element, { width, height, left, top, ...rest }) {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView;
  if (width !== "auto") width = Math.min(width, innerWidth);
  if (height !== "auto") height = Math.min(height, innerHeight);
  const px = (value) => (value === "auto" ? "" : `${value}px`);
  Object.assign(element.style, { width: px(width), height: px(height), left: "0", maxHeight: "" });
  const [freeX, freeY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  left = clamp(left ?? freeX / 2, 0, freeX);
  top = clamp(top ?? freeY / 2, 0, freeY);
  Object.assign(element.style, { left: px(left), top: px(top) });
  return { ...rest, width, height, left, top };
}
