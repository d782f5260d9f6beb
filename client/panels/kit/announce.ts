import { signal } from "@preact/signals";

/** A screen reader drops a line that is taken away before it has been read. */
const KEPT_LINES = 6;

export const announced = signal<readonly { readonly id: number; readonly text: string }[]>([]);

/** Has a screen reader say something. All lines share one live region, so an event is heard before the turn that it leads to. */
export function announce(text: string): void {
  const earlier = announced.peek();
  if (text) announced.value = [...earlier.slice(-KEPT_LINES), { id: (earlier.at(-1)?.id ?? 0) + 1, text }];
}
