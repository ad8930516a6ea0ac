/** The one live region through which results reach screen readers. */

/** A region must be on the page for a moment before its changes are heard, and one command can update several cards. */
const GATHER_MS = 150;
const KEPT = 5;

const region = Object.assign(document.createElement("div"), { className: "ea-announcer", ariaLive: "polite" });
document.body.append(region);

export function announce(text: string): void {
  setTimeout(() => {
    region.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (region.childElementCount > KEPT) region.firstElementChild?.remove();
  }, GATHER_MS);
}
