import type { View } from "../../shared/engine/game.ts";
import { emptyGame } from "../../shared/game.ts";
import { isDark } from "../../shared/rules/broadcast/on-air.ts";
import type { Span } from "../../shared/rules/broadcast/records.ts";
import { nextSlice } from "../pace.ts";
import type { Store } from "./store.ts";

const SWITCHES = ["broadcast", "care"] as const;
const ROWS_A_SLICE = 200;

/** The stretches in which a table was off the air, up to a time. */
export async function darkSpans({ db, journal }: Store, table: string, until: number): Promise<Span[]> {
  const switching = db
    .selectFrom("journal")
    .select("seq")
    .where("table_id", "=", table)
    .where((row) => row.or(SWITCHES.map((name) => row("changes", "like", `%"collection":"${name}"%`))))
    .orderBy("seq");
  const last = await journal.seqAt(table, until);
  const now: Pick<View, (typeof SWITCHES)[number]> = emptyGame();
  const spans: Span[] = [];
  let from: number | null = null;
  for (let first = 1; first <= last; first += ROWS_A_SLICE) {
    await nextSlice();
    const end = Math.min(last, first + ROWS_A_SLICE - 1);
    for (const { seq } of await switching.where("seq", ">=", first).where("seq", "<=", end).execute()) {
      for (const { at, changes } of await journal.read(table, seq, seq)) {
        for (const { collection, after } of changes) {
          if (SWITCHES.some((name) => name === collection)) Object.assign(now, { [collection]: { the: after } });
        }
        if (from !== null && !isDark(now)) spans.push({ from, to: at - 1 });
        from = isDark(now) ? (from ?? at) : null;
      }
    }
  }
  return from === null ? spans : [...spans, { from, to: until }];
}
