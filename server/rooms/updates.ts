import { type Addressed, type Audience, entriesFor } from "../../shared/engine/chronicle.ts";
import { isEmpty, type Phrased, phrased, type Tidings } from "../../shared/protocol/tidings.ts";
import { type Patches, updateOf } from "./encoding.ts";
import type { Guest } from "./guest.ts";

/** The patch for the guests whose panes were touched alike, and the frame for those of them who are due no more. */
interface Edition {
  readonly touched: string;
  readonly patch: Uint8Array | null;
  frame: Buffer | null;
}

/** Sends one change to a table's guests, with each entry and each patch worked out once. */
export class Updates {
  readonly #patches: Patches;
  readonly #news: readonly { to: Audience; entry: Phrased }[];
  readonly #editions: Edition[] = [{ touched: "", patch: null, frame: null }];

  constructor(patches: Patches, news: readonly Addressed[]) {
    this.#patches = patches;
    this.#news = news.map(({ to, entry }) => ({ to, entry: phrased(entry) }));
  }

  send(guest: Guest, desk: Tidings["desk"]): void {
    const edition = this.#editionFor(guest);
    const tidings = { answer: guest.takeAnswer(), desk, news: entriesFor(this.#news, guest.viewer) };
    const isShared = isEmpty(tidings);
    const frame = (isShared && edition.frame) || updateOf(guest.writer, tidings, edition.patch);
    if (isShared) edition.frame = frame;
    if (frame) guest.send(frame);
  }

  #editionFor({ pane: { touched, stateView } }: Guest): Edition {
    for (const edition of this.#editions) if (edition.touched === touched) return edition;
    const edition = { touched, patch: this.#patches.encode(stateView), frame: null };
    this.#editions.push(edition);
    return edition;
  }
}
