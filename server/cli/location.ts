import { MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import type { Location } from "../store/database.ts";

export interface StoreOptions {
  readonly data: string;
  readonly maxStoreMb?: number;
}

/** Secrets come only from the environment, since anyone on a machine can read a process's arguments. */
export const fromEnvironment = (name: string): string | undefined => process.env[name]?.trim() || undefined;

export function locationOf({ data, maxStoreMb = 0 }: StoreOptions): Location {
  const url = fromEnvironment("DATABASE_URL");
  return url ? { kind: "postgres", url } : { kind: "sqlite", folder: data, maxBytes: maxStoreMb * MEGABYTE };
}
