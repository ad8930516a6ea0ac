/**
 * Makes the link that an enricher drew act as a button. It cannot be one, since Foundry disables the buttons in a
 * journal that its reader cannot edit.
 */
export function onPress(wrapper: HTMLElement, press: (link: HTMLElement, event: MouseEvent | KeyboardEvent) => void) {
  // Properties, not listeners, since this runs again when its window is detached.
  wrapper.onclick = wrapper.onkeydown = (event: MouseEvent | KeyboardEvent) => {
    if ("key" in event && event.key === "Tab") event.stopPropagation();
    const link = wrapper.querySelector<HTMLElement>("[role=button]:not([aria-disabled=true])");
    if (!link || ("key" in event && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    event.stopPropagation();
    // The second half of a double click, or a key held down, would do it twice.
    if ("key" in event ? !event.repeat : event.detail < 2) press(link, event);
  };
}
