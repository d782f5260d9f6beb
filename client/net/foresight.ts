import type { Entry, EntryBody } from "../../shared/engine/chronicle.ts";
import type { View } from "../../shared/engine/game.ts";
import type { Cell } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { rehearse } from "../../shared/game.ts";
import { sameCell } from "../../shared/map/cells.ts";
import type { Order } from "../../shared/protocol/messages.ts";
import type { Opening, Shown } from "../board/contract.ts";

interface Awaited extends Opening {
  readonly order: Order;
  readonly since: number;
  /** Set while it is being acted out. */
  putRight?: () => void;
}

/** A walk that follows anything else is an outcome, such as a push. */
export function openingOf(told: readonly EntryBody[]): Opening {
  const walks: Opening["walks"][number][] = [];
  for (const body of told) {
    if (body.kind !== "walked") break;
    if (body.actor.id) walks.push({ creature: body.actor.id, steps: body.steps });
  }
  return { walks, dice: told.at(-1)?.dice ?? [] };
}

const startsWith = (whole: readonly Cell[], part: readonly Cell[]): boolean =>
  part.length <= whole.length && part.every((cell, i) => sameCell(cell, whole[i] as Cell));

/** Has this page's own commands acted out while they are on their way. It changes no state that the page shows. */
export class Foresight {
  /** Returns a function that puts right whatever the server has not borne out by then. */
  performer: ((opening: Opening) => () => void) | null = null;
  readonly #awaited = new Set<Awaited>();

  /** The view once the walks that are on their way have been made. */
  ahead(view: View, viewer: Viewer): View {
    let ahead = view;
    for (const { order, dice } of this.#awaited) {
      const rehearsed = dice.length === 0 ? rehearse(ahead, viewer, order) : null;
      if (rehearsed?.ok) ahead = rehearsed.value.view;
    }
    return ahead;
  }

  /** Returns a function to call once the outcome is on screen. With no link, nothing is acted out. */
  begin(view: View, viewer: Viewer, order: Order, isLinked: boolean): () => void {
    const rehearsed = rehearse(this.ahead(view, viewer), viewer, order);
    const opening = openingOf(rehearsed.ok ? rehearsed.value.told : []);
    if (opening.walks.length + opening.dice.length === 0) return () => undefined;
    const awaited: Awaited = { ...opening, order, since: performance.now() };
    if (isLinked) awaited.putRight = this.performer?.(opening);
    this.#awaited.add(awaited);
    return () => {
      this.#awaited.delete(awaited);
      awaited.putRight?.();
    };
  }

  /** For when the link is down: nobody can tell what has become of them, so the page shows what it knows. */
  abandon(): void {
    for (const awaited of this.#awaited) {
      awaited.putRight?.();
      awaited.putRight = undefined;
    }
  }

  /** Marks the walks that have been begun here. The server's may stop short of them. */
  recognise(entries: readonly Entry[]): Shown[] {
    return entries.map((entry) => {
      if (entry.kind !== "walked") return entry;
      const begun = [...this.#awaited].find(
        ({ walks, putRight }) =>
          putRight &&
          walks.some(({ creature, steps }) => creature === entry.actor.id && startsWith(steps, entry.steps)),
      );
      return begun ? { ...entry, headStart: performance.now() - begun.since } : entry;
    });
  }
}
