import { GM } from "../../shared/engine/viewer.ts";
import { bareViewer, doorOf } from "./rig/bare-viewer.ts";
import { scriptFight } from "./rig/fight.ts";
import { Bout, drive, type Figures, pooled, probe } from "./rig/measure.ts";
import { join, linkOf, sendAs, standOssuary } from "./rig/ossuary.ts";

const TABLES = 1000;
/** A command every ten seconds at each table, which is the pace of a brisk fight. */
const RATE = 0.1;
/** Before a soak, to fill what a table keeps a fixed amount of: the undo stack and the latest page of the chronicle. */
const FILL = 220;

/**
 * 1,000 live tables of six viewers in one process. With `minutes`, its memory is read after each fifth of that time.
 * One process cannot decode for 6,000 viewers, so the GM sends every move and the other five only read.
 */
export async function bench(minutes = 0): Promise<Figures> {
  const commands = Math.max(2, Math.round((minutes * 60 * RATE) / 5));
  const spells = minutes ? 5 : 1;
  const fight = scriptFight(100 + FILL + spells * commands);
  const starts = Array.from({ length: TABLES }, (_, table) => table % 100);
  const stand = await standOssuary(fight, starts);
  try {
    const empty = await probe(stand.child, "memory");
    stand.bouts = await pooled(stand.tables, 4, async (table, index) => {
      const bout = new Bout(fight.steps, starts[index]!);
      const gm = await join(linkOf(stand.server, table, GM.seat));
      const others = await pooled(fight.viewers.slice(1), 5, ({ seat }, viewer) =>
        bareViewer(doorOf(linkOf(stand.server, table, seat)), () => bout.heard(viewer + 1)),
      );
      bout.send = ({ intent }) => sendAs(gm, intent).then(() => bout.heard(0));
      bout.leave = () => [gm.leave(), ...others.map((socket) => socket.terminate())];
      return bout;
    });
    if (minutes) await drive(stand, FILL, 0.7);
    const figures: Figures = {};
    for (let spell = 1; spell <= spells; spell++) {
      const { cpu, p50, p99 } = await drive(stand, commands, RATE);
      const { heap, rss } = await probe(stand.child, "memory");
      const when = minutes ? ` after ${(minutes * spell) / spells} min` : "";
      figures[`heap a table${when} (MB)`] = (heap - empty.heap) / TABLES / 1e6;
      figures[`resident a table${when} (MB)`] = (rss - empty.rss) / TABLES / 1e6;
      if (minutes) continue;
      Object.assign(figures, {
        "share of a core": (cpu * TABLES * RATE) / 1e6,
        "command to last viewer, median (ms)": p50,
        "99th percentile (ms)": p99,
      });
    }
    return figures;
  } finally {
    await stand.stop();
  }
}
