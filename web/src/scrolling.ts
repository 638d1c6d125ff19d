// The dock stays at the bottom of the window, over whatever is there.
import { part } from "./dom";

const MARGIN = 28; // room for a badge

export function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

/** Scrolls no further than it must. If they do not all fit, the top ones are shown. */
export function uncover(elements: readonly Element[]): void {
  const boxes = elements.map((one) => one.getBoundingClientRect());
  if (boxes.length === 0) return;
  const floor = Math.min(part("dock").getBoundingClientRect().top, innerHeight);
  const below = Math.max(...boxes.map(({ bottom }) => bottom)) - floor;
  const above = Math.min(...boxes.map(({ top }) => top)) - MARGIN;
  scrollBy(0, Math.min(below > 0 ? below + 4 : 0, above));
}

export function keepFocusClearOfDock(): void {
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(":is(#lot, .pan) :focus-visible")) return;
    requestAnimationFrame(() => {
      if (target.isConnected) uncover([target]);
    });
  });
}
