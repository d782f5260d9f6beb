import { setTimeout as sleep } from "node:timers/promises";
import { standBareSockets, standBoardgame, standColyseus } from "./peers/stands.ts";
import { scriptFight } from "./rig/fight.ts";
import { drive, median, probe, type Stand, summed } from "./rig/measure.ts";
import { standOssuary } from "./rig/ossuary.ts";

const TABLES = 100;
const RATE = 2;

/** A turn lasts a second, so that a change in the machine's speed falls on every contender alike. */
const TURN = RATE;
const FIGURES = ["cpu", "bytes", "p50", "p99"] as const;

export type Sample = Record<(typeof FIGURES)[number], number>;

/** 100 tables of six viewers, each at its own place in one seeded fight, on each contender in turn. */
export async function compare(isQuick: boolean) {
  const [warmUp, rounds, turns] = isQuick ? [30, 3, 2] : [150, 5, 6];
  const fight = scriptFight(TABLES + warmUp + rounds * turns * TURN);
  const starts = Array.from({ length: TABLES }, (_, table) => table);
  const stands = new Map<string, Stand>();
  const enter = async (name: string, entering: Promise<Stand>) => {
    const stand = await entering;
    stands.set(name, stand);
    // The crowd's count settles, and then the code gets hot.
    await sleep(1200);
    return drive(stand, warmUp, 1000);
  };
  try {
    const ossuary = await standOssuary(fight, starts);
    const empty = await probe(ossuary.child, "memory");
    // Nothing is timed yet, so they get ready side by side.
    const [warm] = await Promise.all([
      enter("Ossuary", ossuary.seat()),
      enter("boardgame.io, deltaState", standBoardgame(fight, starts, true)),
      enter("Colyseus", standColyseus(fight, starts, {})),
    ]);
    if (!isQuick) {
      const bytes = Math.round(warm.bytes);
      await enter("boardgame.io, whole state", standBoardgame(fight, starts, false));
      await enter("Colyseus, flushed", standColyseus(fight, starts, { flush: true }));
      await enter("bare ws", standBareSockets(fight, starts, { bytes }));
      await enter("bare ws, synced", standBareSockets(fight, starts, { bytes, folder: ossuary.server.data }));
    }

    const samples = new Map([...stands.keys()].map((name) => [name, [] as Sample[]]));
    for (let round = 0; round < rounds; round++) {
      const played = new Map([...stands.keys()].map((name) => [name, [] as ReturnType<typeof summed>[]]));
      for (let turn = 0; turn < turns; turn++) {
        for (const [name, stand] of stands) played.get(name)!.push(await drive(stand, TURN, RATE));
      }
      for (const [name, spells] of played) samples.get(name)!.push(summed(spells));
    }
    // Last, because a forced collection throws compiled code away.
    const megabytesPerTable = ((await probe(ossuary.child, "memory")).heap - empty.heap) / TABLES / 1e6;
    const middle = (all: Sample[]) =>
      Object.fromEntries(FIGURES.map((key) => [key, median(all.map((it) => it[key]))])) as Sample;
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
