import { type Addressed, type Entry, entriesFor } from "../../shared/engine/chronicle.ts";
import { isShallowEqual } from "../../shared/engine/memo.ts";
import type { Desk } from "../../shared/protocol/contract.ts";
import { type Patches, updateOf } from "./encoding.ts";
import type { Guest } from "./guest.ts";

/** The guests whose panes were touched alike, with the bytes for those of them who read the same entries. */
interface Edition {
  readonly touched: string;
  readonly patch: Uint8Array | null;
  readonly frames: { entries: Entry[]; frame: Buffer | null }[];
}

/** Sends one change to a table's guests, encoded once for all who are due the same. */
export class Updates {
  readonly #patches: Patches;
  readonly #news: readonly Addressed[];
  readonly #editions: Edition[] = [{ touched: "", patch: null, frames: [] }];

  constructor(patches: Patches, news: readonly Addressed[]) {
    this.#patches = patches;
    this.#news = news;
  }

  send(guest: Guest, desk: Partial<Desk> | undefined): void {
    const { patch, frames } = this.#editionFor(guest);
    const entries = entriesFor(this.#news, guest.viewer);
    let made = desk ? undefined : frames.find((it) => isShallowEqual(it.entries, entries));
    if (!made) {
      made = { entries, frame: updateOf({ desk, news: entries.length > 0 ? entries : undefined }, patch) };
      if (!desk) frames.push(made);
    }
    if (made.frame) guest.send(made.frame);
  }

  #editionFor({ pane: { touched, stateView } }: Guest): Edition {
    for (const edition of this.#editions) if (edition.touched === touched) return edition;
    const edition = { touched, patch: this.#patches.encode(stateView), frames: [] };
    this.#editions.push(edition);
    return edition;
  }
}
