import { setTimeout as sleep } from "node:timers/promises";
import { standBareSockets, standBoardgame, standColyseus } from "./peers/stands.ts";
import { scriptFight } from "./rig/fight.ts";
import { drive, median, probe, type Stand } from "./rig/measure.ts";
import { standOssuary } from "./rig/ossuary.ts";

const TABLES = 100;
const RATE = 2;
const WARM_UP = 30;

export type Sample = Awaited<ReturnType<typeof drive>>;

/** 100 tables of six viewers, each at its own place in one seeded fight, on each contender in turn. */
export async function compare(isQuick: boolean) {
  const [rounds, commands] = isQuick ? [3, 4] : [5, 12];
  const fight = scriptFight(TABLES + WARM_UP + rounds * commands);
  const starts = Array.from({ length: TABLES }, (_, table) => table);
  const stands = new Map<string, Stand>();
  const enter = async (name: string, stand: Stand) => {
    stands.set(name, stand);
    // The crowd's count settles, and then the code gets hot.
    await sleep(300);
    return drive(stand, WARM_UP, 1000);
  };
  try {
    const ossuary = await standOssuary(fight, starts);
    const empty = await probe(ossuary.child, "memory");
    const { bytes } = await enter("Ossuary", await ossuary.seat());
    await enter("boardgame.io", await standBoardgame(fight, starts, false));
    await enter("Colyseus", await standColyseus(fight, starts, {}));
    if (!isQuick) {
      await enter("boardgame.io, deltaState", await standBoardgame(fight, starts, true));
      await enter("Colyseus, flushed", await standColyseus(fight, starts, { flush: true }));
      await enter("bare ws", await standBareSockets(fight, starts, Math.round(bytes)));
    }

    const samples = new Map([...stands.keys()].map((name) => [name, [] as Sample[]]));
    for (let round = 0; round < rounds; round++) {
      for (const [name, stand] of stands) samples.get(name)!.push(await drive(stand, commands, RATE));
    }
    // Last, because a forced collection throws compiled code away.
    const megabytesPerTable = ((await probe(ossuary.child, "memory")).heap - empty.heap) / TABLES / 1e6;
    if (process.env.DEBUG_ROUNDS) console.log(samples);
    const middle = (all: Sample[]) =>
      Object.fromEntries(
        Object.keys(all[0]!).map((key) => [key, median(all.map((it) => it[key as keyof Sample]))]),
      ) as Sample;
    const results = Object.fromEntries([...samples].map(([name, all]) => [name, middle(all)]));

    const ours = results.Ossuary!;
    const boardgames = Object.entries(results).flatMap(([name, sample]) =>
      name.startsWith("boardgame.io") ? sample : [],
    );
    const [boardgame] = boardgames.toSorted((a, b) => a.cpu - b.cpu);
    const best = (key: keyof Sample) => Math.min(results.Colyseus![key], ...boardgames.map((sample) => sample[key]));
    const ratios = {
      cpuRatio: ours.cpu / boardgame!.cpu,
      p50Ratio: ours.p50 / best("p50"),
      p99Ratio: ours.p99 / best("p99"),
      bytesRatio: ours.bytes / boardgame!.bytes,
      cpuRatioToColyseus: ours.cpu / results.Colyseus!.cpu,
      ...(results["bare ws"] && { cpuRatioToFloor: ours.cpu / results["bare ws"].cpu }),
      megabytesPerTable,
    };
    return { results, ratios };
  } finally {
    for (const stand of stands.values()) await stand.stop();
  }
}
