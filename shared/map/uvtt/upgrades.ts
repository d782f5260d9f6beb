import { refuse } from "../../engine/refusal.ts";
import { addsNothing, FORMAT, NEWER_FILE, type Upgrade, upgradesAfter } from "../../engine/upgrade.ts";

/** Each gets the whole of a file that Ossuary wrote, before it has been checked. */
export const upgrades: readonly Upgrade[] = [];

/** Brings our own fields of a map file forward. Another program's file has none, and stays as it is. */
export function upgradedMap(file: unknown, steps: readonly Upgrade[] = upgrades): unknown {
  const own = (file as { ossuary?: { format?: unknown } | null } | null)?.ossuary;
  if (!own) return file;
  const format = typeof own.format === "number" ? own.format : 1;
  if (format > FORMAT) refuse(NEWER_FILE);
  try {
    return upgradesAfter(steps, format).reduce<unknown>((old, step) => step.change(old as never, addsNothing), file);
  } catch {
    return refuse(`That map cannot be used (ossuary: is not as format ${format} has it).`);
  }
}
