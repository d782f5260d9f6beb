import { type Crowd, NO_CROWD } from "../../shared/protocol/desk.ts";

/** What one gallery says of its spectators. `cheers` counts each of `REACTIONS` since its last report. */
export interface Report {
  readonly room: string;
  readonly watching: number;
  readonly poll: string | null;
  readonly votes: readonly number[];
  readonly cheers: readonly number[];
}

export const crowdChannel = (table: string): string => `crowd:${table}`;

/** A gallery reports at most this often, and at least once in `REPORT_ALWAYS_MS`. */
const REPORT_MS = 1000;
export const REPORT_ALWAYS_MS = 5000;

/** Does some work soon after it is asked for, and at most once in `REPORT_MS`. No timer runs while nobody asks. */
export class Paced {
  readonly #work: () => void;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;
  #doneAt = Number.NEGATIVE_INFINITY;

  constructor(work: () => void) {
    this.#work = work;
  }

  ask(): void {
    const run = (): void => {
      this.#timer = undefined;
      this.#doneAt = performance.now();
      this.#work();
    };
    if (!this.#isStopped) this.#timer ??= setTimeout(run, Math.max(0, this.#doneAt + REPORT_MS - performance.now()));
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }
}

const added = (lists: readonly (readonly number[])[]): number[] =>
  Array.from({ length: Math.max(0, ...lists.map((list) => list.length)) }, (_, index) =>
    lists.reduce((sum, list) => sum + (list[index] ?? 0), 0),
  );

const saysTheSame = (one: Report, other: Report): boolean =>
  one.watching === other.watching && one.poll === other.poll && one.votes.join() === other.votes.join();

/** Adds up the reports of all of a table's galleries, wherever they run. */
export class CrowdCount {
  #crowd: Crowd = NO_CROWD;
  #poll: string | null = null;
  #cheers: (readonly number[])[] = [];
  readonly #reports = new Map<string, { report: Report; lapse: NodeJS.Timeout }>();
  readonly #recount: Paced;

  constructor(onChange: () => void) {
    this.#recount = new Paced(() => this.#count() && onChange());
  }

  /** The crowd, with its votes in the given poll. */
  asked(poll: string | null): Crowd {
    if (poll === this.#poll) return this.#crowd;
    this.#poll = poll;
    this.#count();
    return this.#crowd;
  }

  hear(report: Report): void {
    const { room, cheers } = report;
    const earlier = this.#reports.get(room);
    const lapse = earlier?.lapse.refresh() ?? setTimeout(() => this.#forget(room), 3 * REPORT_ALWAYS_MS);
    this.#reports.set(room, { report, lapse });
    if (cheers.length > 0) this.#cheers.push(cheers);
    if (cheers.length > 0 || !earlier || !saysTheSame(report, earlier.report)) this.#recount.ask();
  }

  stop(): void {
    this.#recount.stop();
    for (const { lapse } of this.#reports.values()) clearTimeout(lapse);
  }

  #forget(room: string): void {
    this.#reports.delete(room);
    this.#recount.ask();
  }

  /** Returns whether the crowd has changed. */
  #count(): boolean {
    const reports = [...this.#reports.values()].map(({ report }) => report);
    const watching = reports.reduce((sum, report) => sum + report.watching, 0);
    const votes = added(reports.filter(({ poll }) => poll === this.#poll).map((report) => report.votes));
    const hasCheered = this.#cheers.length > 0;
    if (!hasCheered && watching === this.#crowd.watching && votes.join() === this.#crowd.votes.join()) return false;
    const cheers = hasCheered ? { at: Date.now(), counts: added(this.#cheers) } : this.#crowd.cheers;
    this.#cheers = [];
    this.#crowd = { watching, votes, cheers };
    return true;
  }
}
