import { URGENCIES, type Urgency } from "../kit/slots.tsx";

/** A card that some subject has up in the queue of prompts. */
export interface Queued {
  readonly card: HTMLElement;
  readonly name: string;
  readonly urgency: Urgency;
}

export const rankOf = ({ urgency }: Queued): number => URGENCIES.indexOf(urgency);

/** The most urgent first, and those alike in the order of their subjects. */
export function queuedIn(queue: HTMLElement): Queued[] {
  return [...queue.querySelectorAll<HTMLElement>(".hud-prompt > *")]
    .map((card) => ({
      card,
      name: (card.querySelector("h2")?.textContent ?? card.getAttribute("aria-label") ?? card.textContent).trim(),
      urgency: card.closest("[data-urgency]")?.getAttribute("data-urgency") as Urgency,
    }))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** A card is never taken from under someone who is writing in it. */
export const isInUse = ({ card }: Queued): boolean =>
  card.querySelector("dialog[open], :is([type=text], textarea):focus") !== null;

/** Shows one card, and takes the keys from the others. */
export function showOnly(queue: HTMLElement, shown: HTMLElement | undefined): void {
  for (const source of queue.querySelectorAll(".hud-prompt")) {
    const cards = [...source.children];
    source.toggleAttribute("data-waits-its-turn", cards.length > 0 && !cards.some((card) => card === shown));
    for (const card of cards) {
      card.toggleAttribute("data-waits-its-turn", card !== shown);
      card.toggleAttribute("data-shown", card === shown);
    }
  }
}
