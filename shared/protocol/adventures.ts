import { MEGABYTE } from "../map/uvtt/limits.ts";

export const ADVENTURE_EXTENSION = ".adventure";
/** Of the file, and again of its pictures and sounds once unpacked. */
export const MAX_ADVENTURE_BYTES = 200 * MEGABYTE;

/** What `check-adventure` prints. */
export interface AdventureReport {
  readonly title: string;
  readonly scenes: number;
  readonly people: number;
  readonly problems: readonly string[];
}

export interface ReadyListing {
  readonly id: string;
  readonly title: string;
  readonly author: string;
  readonly licence: string;
  readonly pitch: string;
}
