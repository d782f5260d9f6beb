import type { Table } from "../../client/net/library.ts";
import { GM } from "../../shared/engine/viewer.ts";
import { scriptFight } from "./rig/fight.ts";
import { type Figures, median, pooled, timed } from "./rig/measure.ts";
import { benchServer, boutAt, join, linkOf, playInto, withStore } from "./rig/ossuary.ts";

const LONG = 100_000;
const AFTERWARDS = 150;

/** A new table beside one with 100,000 commands behind it. */
export async function bench(): Promise<Figures> {
  const fight = scriptFight(LONG + AFTERWARDS, 1756, 1);
  const server = benchServer();
  const [warm, ...tables] = await withStore(server, async (store) => {
    return [await playInto(store, fight, 300), await playInto(store, fight, 100), await playInto(store, fight, LONG)];
  });
  try {
    const starts = await pooled([1, 2, 3, 4, 5], 1, async () => {
      if (server.child) await server.kill("SIGTERM");
      return timed(() => server.start());
    });
    const figures: Figures = { "the built server's start (ms)": median(starts) };
    const warming = await boutAt(server, warm!.row, fight, warm!.count);
    for (let n = 0; n < AFTERWARDS; n++) await warming.play();
    warming.leave();
    for (const { row, times, count } of tables) {
      const seats: Table[] = [];
      const enter = (seat: string | null) => timed(async () => seats.push(await join(linkOf(server, row, seat))));
      const some = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => times[Math.floor(share * times.length)]!);
      const note = (name: string, value: number) =>
        Object.assign(figures, { [`${count} commands: ${name} (ms)`]: value });
      note("open the table and join", await enter(GM.seat));
      note("join or rejoin", median(await pooled(some, 1, () => enter(fight.viewers[1]!.seat))));
      note("first spectator joins", await enter(null));
      note("a page of history", median(await pooled(some, 1, (at) => timed(() => seats[1]!.older(at)))));
      note("replay seek", median(await pooled(some, 1, (at) => timed(() => seats.at(-1)!.footage(at)))));
      for (const seat of seats) seat.leave();
      const bout = await boutAt(server, row, fight, count);
      note("command to last viewer, median", median(await pooled(Array(AFTERWARDS), 1, () => bout.play())));
      bout.leave();
    }
    return figures;
  } finally {
    await server.stop();
  }
}
