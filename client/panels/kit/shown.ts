/** Whether an element is laid out and not hidden. `checkVisibility` is too new for some of our browsers. */
export const isShown = (element: Element | null): element is Element =>
  element !== null && element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
