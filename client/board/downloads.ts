import pLimit from "p-limit";

/** A large map has a thousand tiles, and a tunnel carries 200 requests for the whole table. */
const AT_ONCE = 4;
const PATIENCE_MS = 60_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
const MAX_KEPT = 5000;

export interface Download {
  readonly url: string;
  readonly blob: Blob;
}

interface Slot<T> {
  url: string;
  value: T | null;
}

type Getter<T> = (url: string) => Promise<T>;

export const getImage: Getter<HTMLImageElement> = (src) =>
  new Promise((resolve, onerror) => {
    const image: HTMLImageElement = Object.assign(new Image(), { src, onerror, onload: () => resolve(image) });
  });

export const getFile: Getter<Download> = async (url) => {
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return { url, blob: await response.blob() };
};

/** Fetches a few pictures at a time, and each until it comes: the server may be restarting, or its tunnel full. */
export class Downloads<T> {
  /** How many are on their way, or waiting for their turn. */
  loading = 0;
  private readonly slots = new Map<string, Slot<T>>();
  private readonly inTurn = pLimit(AT_ONCE);
  private readonly get: Getter<T>;
  private readonly onEnded: (hasArrived: boolean) => void;

  constructor(get: Getter<T>, onEnded: (hasArrived: boolean) => void) {
    this.get = get;
    this.onEnded = onEnded;
  }

  /** Until it has loaded, this gives the last one under the same key, or null. */
  fetched(key: string, url: string): T | null {
    const slot = this.slots.get(key) ?? { url: "", value: null };
    if (slot.url !== url) {
      this.slots.set(key, Object.assign(slot, { url }));
      if (this.slots.size > MAX_KEPT) this.slots.delete(this.slots.keys().next().value as string);
      void this.load(slot, url, () => this.slots.get(key) === slot && slot.url === url);
    }
    return slot.value;
  }

  /** Drops what has come, and asks for nothing that was still to come. */
  clear(): void {
    this.slots.clear();
  }

  private async load(slot: Slot<T>, url: string, isWanted: () => boolean): Promise<void> {
    for (let wait = FIRST_RETRY_MS; isWanted(); wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
      this.loading++;
      const value = await this.inTurn(() => (isWanted() ? this.get(url).catch(() => null) : null));
      this.loading--;
      const hasArrived = value !== null && isWanted();
      if (hasArrived) slot.value = value;
      this.onEnded(hasArrived);
      if (hasArrived) return;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}
