/** The body of every HTTP error. */
export interface Problem {
  readonly code:
    | "link"
    | "deleted"
    | "name"
    | "knocking"
    | "closed"
    | "host"
    | "input"
    | "limit"
    | "store"
    | "damaged"
    | "missing"
    | "fault";
  readonly error: string;
}

export const REMOVED = "The GM has removed your seat from this table.";

export const UNSAVED = "Moves cannot be saved just now. Play will go on by itself when they can.";

export const DAMAGED =
  "This table's stored game cannot be read. Ask the host to look at the server's log, or to restore a backup.";

export const DAYS_IN_BIN = 30;

export interface TableListing {
  readonly id: string;
  readonly name: string;
  readonly playedAt: number;
  readonly deletedAt: number | null;
}
