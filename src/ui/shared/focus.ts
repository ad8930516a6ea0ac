/** Keeps the keyboard's place as windows open and close, and as controls come and go. */

const TYPING = "textarea, [contenteditable=true], input:not([type=checkbox], [type=radio])";

/** For each window, where the focus came from, and where it came from before that. */
const trails = new WeakMap<Element, HTMLElement[]>();

const focusedIn = (element: Element) => element.ownerDocument.activeElement as HTMLElement | null;
const isAdrift = (element: Element) => focusedIn(element) === element.ownerDocument.body;

/** Focuses something that is not a control, so that the next Tab goes on from there. */
function rest(on: HTMLElement | undefined): void {
  if (on && !on.matches("button, [tabindex]")) on.tabIndex = -1;
  on?.focus({ preventScroll: true });
}

/** Call it before a window is first drawn, and call what it returns afterwards. */
export function entering(): (window: HTMLElement) => void {
  const from = document.activeElement as HTMLElement | null;
  const trail = from ? [from, ...(trails.get(from.closest(".ea-window") ?? from) ?? [])] : [];
  return (window) => {
    trails.set(window, trail);
    const wanted = window.querySelector<HTMLElement>("[autofocus]");
    if (wanted) wanted.focus();
    // A ballot opens by itself, perhaps in the middle of someone's sentence.
    else if (!focusedIn(window)?.matches(TYPING)) rest(window);
  };
}

/** Hands the focus back to what opened a window, unless it has moved on. */
export function leave(window: HTMLElement): void {
  if (isAdrift(window) || window.contains(focusedIn(window)))
    trails
      .get(window)
      ?.find(({ isConnected }) => isConnected)
      ?.focus({ preventScroll: true });
}

/** If the change takes the focused control away, the focus rests on the nearest thing that held it. */
export function keepingFocus(root: HTMLElement, change: () => void): void {
  const holders: HTMLElement[] = [];
  for (let each = focusedIn(root); each && root.contains(each); each = each.parentElement) holders.push(each);
  change();
  const kept = holders.find((each) => each.checkVisibility() && !each.matches(":disabled"));
  if (kept && (kept !== holders[0] || isAdrift(root))) rest(kept);
}
