import { openDialog } from "./focus.ts";

/** A screen reader drops a line that is taken away before it has been read. */
const KEPT_LINES = 7;
/** Time for an event to open or shut a dialog and move the focus, which would cut its line short. */
const SETTLE_MS = 150;

function speak(text: string): void {
  const region = openDialog()?.querySelector(":scope > .voice") ?? document.querySelector(":not(dialog) > .voice");
  region?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region && region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}

/** Has a screen reader say something. All lines go to one `Voice`, so an event is heard before the turn that it leads to. */
export function announce(text: string): void {
  if (text) setTimeout(() => speak(text), SETTLE_MS);
}
