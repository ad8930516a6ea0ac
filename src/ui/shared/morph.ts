import morphdom from "morphdom";

const FIELDS = "input, select, option, textarea";

const UNSENT = "[data-field]:not([data-command], [data-local])";

/** Text that is being typed, or that waits for its button while the next box is filled in. */
const isTyping = (element: HTMLElement): element is HTMLInputElement =>
  (element === element.ownerDocument.activeElement || element.matches(UNSENT)) &&
  element.matches("textarea, input:not([type=checkbox], [type=radio])") &&
  (element as HTMLInputElement).value !== (element as HTMLInputElement).defaultValue;

/** A choice that waits for its button, such as whom a ballot names. Only the page knows of it. */
const isChosen = (element: HTMLElement): element is HTMLSelectElement =>
  element.matches(`select${UNSENT}`) && !(element as HTMLSelectElement).selectedOptions[0]?.defaultSelected;

/** For when Foundry replaces an element whole: copies what was typed or chosen, and not yet sent, into its successor. */
export function carryUnsent(from: HTMLElement, to: HTMLElement): void {
  const fresh = [...to.querySelectorAll<HTMLInputElement>(UNSENT)];
  for (const old of from.querySelectorAll<HTMLElement>(UNSENT)) {
    const twin = fresh.findIndex((each) => each.isEqualNode(old));
    const [field] = twin < 0 ? [] : fresh.splice(twin, 1);
    if (field && (isTyping(old) || isChosen(old))) field.value = old.value;
  }
}

/** What each of Foundry's custom elements was drawn from. They rewrite their own attributes and children. */
const drawnFrom = new WeakMap<Element, string>();

/** Call on new HTML before it enters the page. */
export function noteCustomElements(root: HTMLElement): void {
  for (const element of root.querySelectorAll("prose-mirror")) drawnFrom.set(element, element.outerHTML);
}

/** Makes `from` match `to` while keeping focus, caret, scroll, half-typed text, unsent choices and open `details`. */
export function morph(from: HTMLElement, to: HTMLElement): void {
  const swaps: [Element, Element][] = [];
  const choices = new Map<HTMLSelectElement, string>();
  const focused = from.querySelector("[data-focus]");
  morphdom(from, to, {
    onBeforeElUpdated(old, fresh) {
      if (drawnFrom.has(old)) {
        const isEditing = old.matches(".active, :focus-within");
        if (!isEditing && drawnFrom.get(old) !== drawnFrom.get(fresh)) swaps.push([old, fresh]);
        return false;
      }
      // Most of a long list is as it was. What a field holds is no part of its HTML, so fields are always visited.
      if (!old.matches(FIELDS) && old.isEqualNode(fresh) && !old.querySelector(FIELDS)) return false;
      if (isTyping(old) && old.dataset.field === fresh.dataset.field) (fresh as HTMLInputElement).value = old.value;
      if (isChosen(old) && old.ariaLabel === fresh.ariaLabel) choices.set(old, old.value);
      // The focus may be resting on it, where a control used to be.
      if (old.getAttribute("tabindex") === "-1" && old.matches(":focus")) fresh.tabIndex = -1;
      if (old.hasAttribute("aria-busy")) fresh.setAttribute("aria-busy", "true");
      if (old.tagName === "DETAILS") fresh.toggleAttribute("open", old.hasAttribute("open"));
      return true;
    },
  });
  for (const [old, fresh] of swaps) old.replaceWith(fresh);
  for (const [select, chosen] of choices)
    if ([...select.options].some(({ value }) => value === chosen)) select.value = chosen;
  // What a click unfolds takes the focus, which also scrolls it into view.
  const unfolded = from.querySelector<HTMLElement>("[data-focus]");
  if (unfolded !== focused && from.contains(from.ownerDocument.activeElement)) unfolded?.focus();
}
