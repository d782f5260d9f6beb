import { signal } from "@preact/signals";
import { openDrawer } from "../kit/slots.tsx";

/** The pages of the GM's Watch drawer. */
export const PAGES = ["On air", "Poll", "OBS", "Replays"] as const;
type Page = (typeof PAGES)[number];

export const page = signal<Page>("On air");

export function openWatch(at: Page): void {
  page.value = at;
  openDrawer.value = "watch";
}
