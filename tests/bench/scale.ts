import { scriptFight } from "./rig/fight.ts";
import { drive, type Figures, probe } from "./rig/measure.ts";
import { standOssuary } from "./rig/ossuary.ts";

const TABLES = 1000;
/** A command every ten seconds at each table, which is the pace of a brisk fight. */
const RATE = 0.1;

/** 1,000 live tables of six viewers in one process. With `minutes`, its memory is read after each fifth of that time. */
export async function bench(minutes = 0): Promise<Figures> {
  const commands = Math.max(3, Math.round((minutes * 60 * RATE) / 5));
  const spells = minutes ? 5 : 1;
  const fight = scriptFight(100 + spells * commands);
  const stand = await standOssuary(
    fight,
    Array.from({ length: TABLES }, (_, table) => table % 100),
  );
  try {
    const empty = await probe(stand.child, "memory");
    await stand.seat();
    const figures: Figures = {};
    for (let spell = 1; spell <= spells; spell++) {
      const { p50, p99 } = await drive(stand, commands, RATE);
      const { heap, rss } = await probe(stand.child, "memory");
      const when = minutes ? ` after ${(minutes * spell) / spells} min` : "";
      figures[`heap a table${when} (MB)`] = (heap - empty.heap) / TABLES / 1e6;
      figures[`resident a table${when} (MB)`] = (rss - empty.rss) / TABLES / 1e6;
      if (!minutes) Object.assign(figures, { "command to last viewer, median (ms)": p50, "99th percentile (ms)": p99 });
    }
    return figures;
  } finally {
    await stand.stop();
  }
}
