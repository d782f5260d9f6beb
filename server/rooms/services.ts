import type { Address } from "../address.ts";
import type { Store } from "../store/store.ts";

/** What the server gives to each of its rooms. */
export interface Services {
  readonly store: Store;
  readonly address: Address;
}

/** Published when a table is opened or deleted, with its new epoch, so that a stale room closes at once. */
export const epochChannel = (table: string): string => `epoch:${table}`;
export const DELETED = Number.MAX_SAFE_INTEGER;
