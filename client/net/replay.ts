import { signal } from "@preact/signals";
import { applyChanges } from "../../shared/engine/changes.ts";
import type { Entry } from "../../shared/engine/chronicle.ts";
import type { View } from "../../shared/engine/game.ts";
import { type Footage, MAX_CHRONICLE_PAGE, type ReplayFrame } from "../../shared/protocol/messages.ts";
import type { Reel } from "../../shared/rules/broadcast/records.ts";
import type { Playback } from "./playback.ts";
import type { Table } from "./table.ts";

/** A table talks for minutes between moves. A replay waits this long at most, and at least, at normal speed. */
const LONGEST_GAP_MS = 2200;
const SHORTEST_GAP_MS = 350;
/** A beat of the Jailer event takes about this long to fade in and be read. */
const BEAT_MS = 8000;

/** How long a replay shows one view before the next, which came `elapsed` later at the table. */
export function waitBetween(shown: View, next: View, elapsed: number): number {
  const { phase, step } = shown.veil.the;
  const endsBeat = phase !== "whole" && phase !== "stand" && next.veil.the.step !== step;
  return endsBeat ? BEAT_MS : Math.min(LONGEST_GAP_MS, Math.max(SHORTEST_GAP_MS, elapsed));
}

/** All of one session's chronicle that this viewer may read, oldest first. */
export async function entriesOf(table: Table, { from, end }: Reel): Promise<Entry[]> {
  let entries: Entry[] = [];
  for (let before = (end?.at ?? Number.MAX_SAFE_INTEGER - 1) + 1; before > from; ) {
    const page = await table.older(before, MAX_CHRONICLE_PAGE, true);
    entries = [...page.entries, ...entries];
    before = page.more ? (entries[0]?.at ?? 0) : 0;
  }
  return entries.filter((entry) => entry.at >= from);
}

/** Plays one session's past through the same playback as live play. */
export class Replay {
  readonly from: number;
  readonly to: number;
  readonly position = signal(0);
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  readonly reel: Reel;
  readonly #table: Table;
  readonly #playback: Playback;
  #view!: View;
  #frames: ReplayFrame[] = [];
  #next: number | null = null;
  /** Raised by each seek and pause, so that whatever was under way before it stops. */
  #run = 0;

  constructor(table: Table, playback: Playback, reel: Reel) {
    this.#table = table;
    this.#playback = playback;
    this.reel = reel;
    this.from = reel.from;
    this.to = reel.end?.at ?? Date.now();
  }

  async seek(at: number): Promise<void> {
    const run = ++this.#run;
    this.position.value = Math.min(this.to, Math.max(this.from, at));
    const footage = await this.#table.footage(this.position.value);
    if (run !== this.#run) return;
    this.#load(footage);
    this.position.value = footage.at;
    this.#playback.clear();
    this.#playback.add({ view: footage.view, desk: this.#table.desk, news: [], history: footage.history });
    if (this.isPlaying.value) await this.#play(run);
  }

  resume(): Promise<void> {
    this.isPlaying.value = true;
    const isAtEnd = this.#frames.length === 0 && this.#next === null;
    return isAtEnd ? this.seek(this.from) : this.#play(++this.#run);
  }

  pause(): void {
    this.#run++;
    this.isPlaying.value = false;
  }

  #load({ view, frames, next }: Footage, keepsView = false): void {
    // Going on from the same view keeps its records' identity, so the board repaints nothing.
    if (!keepsView) this.#view = view;
    this.#frames = frames.filter((frame) => frame.at <= this.to);
    this.#next = next !== null && next < this.to ? next : null;
  }

  async #play(run: number): Promise<void> {
    while (run === this.#run) {
      const [frame] = this.#frames;
      if (!frame) {
        if (this.#next === null) return this.pause();
        const footage = await this.#table.footage(this.#next);
        if (run === this.#run) this.#load(footage, true);
        continue;
      }
      const next = applyChanges(this.#view, frame.changes);
      const gap = waitBetween(this.#view, next, frame.at - this.position.value);
      await new Promise((resolve) => setTimeout(resolve, gap / this.speed.value));
      if (run !== this.#run) return;
      this.#frames.shift();
      this.#view = next;
      this.position.value = frame.at;
      this.#playback.add({ view: this.#view, desk: this.#table.desk, news: frame.news }, this.speed.value);
      await this.#playback.caughtUp();
    }
  }
}
