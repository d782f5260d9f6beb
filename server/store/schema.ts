import type { Move } from "../../shared/engine/history.ts";

export interface TableRow {
  id: string;
  name: string;
  /** Signs this table's links and picture addresses. */
  secret: string;
  /** Raised each time that a room opens the table. Only the room with the latest epoch can write. */
  epoch: number;
  room: string | null;
  /** Of the last commit. It is 0 while an import is still arriving. */
  seq: number;
  bytes: number;
  played_at: number;
  deleted_at: number | null;
  /** For a copy that a GM made: the table that the host made, however many copies lie between. */
  copy_of: string | null;
}

/** JSON is stored as text, because PostgreSQL's jsonb refuses some of what people can type. */
export interface JournalRow {
  table_id: string;
  seq: number;
  at: number;
  format: number;
  command_id: string;
  seat: string | null;
  type: string;
  move: Move;
  label: string;
  changes: string;
  news: string;
  /** Everyone who may read a line of `news`, each with a space on both sides. */
  readers: string;
}

export interface Tables {
  meta: { name: string; value: string };
  tables: TableRow;
  journal: JournalRow;
  snapshots: { table_id: string; seq: number; at: number; digest: string; body: string };
  snapshot_maps: { table_id: string; digest: string; body: string };
  blobs: { table_id: string; name: string; bytes: Uint8Array };
}
