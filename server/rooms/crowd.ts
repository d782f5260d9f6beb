import { type Crowd, NO_CROWD } from "../../shared/protocol/contract.ts";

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
export const REPORT_MS = 1000;
export const REPORT_ALWAYS_MS = 5000;

const added = (lists: readonly (readonly number[])[]): number[] =>
  Array.from({ length: Math.max(0, ...lists.map((list) => list.length)) }, (_, index) =>
    lists.reduce((sum, list) => sum + (list[index] ?? 0), 0),
  );

/** Adds up the reports of all of a table's galleries, wherever they run. */
export class CrowdCount {
  crowd: Crowd = NO_CROWD;
  readonly #reports = new Map<string, Report & { at: number }>();
  #cheers: (readonly number[])[] = [];

  hear(report: Report): void {
    this.#reports.set(report.room, { ...report, at: Date.now() });
    if (report.cheers.length > 0) this.#cheers.push(report.cheers);
  }

  /** Returns whether `crowd` has changed. */
  recount(poll: string | undefined): boolean {
    for (const [room, { at }] of this.#reports) if (Date.now() - at > 3 * REPORT_ALWAYS_MS) this.#reports.delete(room);
    const reports = [...this.#reports.values()];
    const watching = reports.reduce((sum, report) => sum + report.watching, 0);
    const votes = added(reports.filter((report) => report.poll === poll).map((report) => report.votes));
    const hasCheered = this.#cheers.length > 0;
    if (!hasCheered && watching === this.crowd.watching && votes.join() === this.crowd.votes.join()) return false;
    const cheers = hasCheered ? { at: Date.now(), counts: added(this.#cheers) } : this.crowd.cheers;
    this.#cheers = [];
    this.crowd = { watching, votes, cheers };
    return true;
  }
}
