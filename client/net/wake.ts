import type { Table } from "./table.ts";

/** As many as a browser keeps open to one server. */
const POOLED_CONNECTIONS = 6;
const PATIENCE_MS = 1100;

/**
 * Tests the link now. The browser's idle HTTP connections die with it, and rejoining would wait on each in turn,
 * so they are all tried at once: giving up on a request closes its connection.
 */
export function rouse(table: Table): void {
  table.wake();
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (let count = 0; count < POOLED_CONNECTIONS; count++)
    fetch(`${table.origin}/healthz`, { signal, cache: "no-store" }).catch(() => undefined);
}

/** A locked phone loses its link without being told. */
export function rouseOnWaking(table: Table): void {
  const check = (): void => {
    if (!document.hidden && table.status.state !== "ended") rouse(table);
  };
  document.addEventListener("visibilitychange", check);
  document.addEventListener("resume", check);
  addEventListener("online", check);
}
