// The checks that axe-core does not make. This file runs in the page, as a plain script.
globalThis.audit = (() => {
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const colours = new Map();

  /** Any CSS colour as `[red, green, blue, alpha]`, each from 0 to 1. */
  function rgba(colour) {
    if (!colours.has(colour)) {
      pixel.clearRect(0, 0, 1, 1);
      pixel.fillStyle = colour;
      pixel.fillRect(0, 0, 1, 1);
      colours.set(
        colour,
        [...pixel.getImageData(0, 0, 1, 1).data].map((value) => value / 255),
      );
    }
    return colours.get(colour);
  }

  const over = (top, under) => [0, 1, 2].map((at) => top[at] * top[3] + under[at] * (1 - top[3]));

  function luminance(colour) {
    const [red, green, blue] = colour.map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  function ratio(...pair) {
    const [dark, light] = pair.map(luminance).sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  }

  /** Every colour that can lie behind an element: one for each stop of each gradient. */
  function backdrops(element) {
    if (!element) return [[1, 1, 1]];
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const fill = rgba(backgroundColor);
    const fills = fill[3] === 1 ? [fill] : backdrops(element.parentElement).map((under) => over(fill, under));
    const stops = backgroundImage.match(/(rgba?|color)\([^)]*\)/g)?.map(rgba);
    return stops ? stops.flatMap((stop) => fills.map((under) => over(stop, under))) : fills;
  }

  function textsIn(roots) {
    return roots.flatMap((root) => {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const found = [];
      while (walker.nextNode()) if (walker.currentNode.data.trim()) found.push(walker.currentNode);
      return found;
    });
  }

  const shownIn = (roots) => textsIn(roots).filter(({ parentElement }) => parentElement.checkVisibility());
  const named = ({ parentElement: { localName, classList }, data }) =>
    `${[localName, ...classList].join(".")} "${data.trim().slice(0, 40)}"`;

  /** Text below WCAG's AA contrast against the worst colour behind it. */
  const faint = (roots) =>
    shownIn(roots).flatMap((text) => {
      const element = text.parentElement;
      if (element.closest(":disabled, [aria-disabled=true], svg")) return [];
      const { color, fontSize, fontWeight } = getComputedStyle(element);
      const isLarge = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
      const worst = Math.min(...backdrops(element).map((under) => ratio(over(rgba(color), under), under)));
      return worst < (isLarge ? 3 : 4.5) ? `contrast ${worst.toFixed(2)}: ${named(text)}` : [];
    });

  /** Text that sticks out of its button, out of a box that cuts it off, or sideways out of a window. */
  const clipped = (roots) =>
    shownIn(roots).flatMap((text) => {
      const range = new Range();
      range.selectNode(text);
      const { left, right, top, bottom, height } = range.getBoundingClientRect();
      for (let box = text.parentElement; box.closest(".ea"); box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        if (box.matches(".ea-scroller, textarea")) break;
        if (overflowX === "visible" && !box.matches("button")) continue;
        const edges = box.getBoundingClientRect();
        // A line's box is taller than its letters.
        const isTooTall = overflowY !== "auto" && Math.max(edges.top - top, bottom - edges.bottom) > height / 4;
        if (isTooTall || Math.max(edges.left - left, right - edges.right) > 1) return `clipped: ${named(text)}`;
        if (overflowY === "auto") break;
      }
      return [];
    });

  const SPOKEN = ["aria-label", "aria-description", "data-tooltip-text", "placeholder", "alt", "title"];

  /** All that is read or heard. */
  const words = (roots) => [
    ...textsIn(roots).map(({ data }) => data),
    ...roots.flatMap((root) =>
      [...root.querySelectorAll("*")].flatMap((element) => SPOKEN.flatMap((name) => element.getAttribute(name) ?? [])),
    ),
  ];

  return { faint, clipped, words };
})();
