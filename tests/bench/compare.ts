import { fork } from "node:child_process";
import { once } from "node:events";
import { capacities, commandsFor, FULL, QUICK } from "./capacity.ts";
import type { Entrance } from "./peers/load.ts";
import { AS_IF_BUSY, median, type Spell, summed, TABLES } from "./rig/measure.ts";

const RATE = 2;
/** A turn lasts a second, so that a change in the machine's speed falls on every contender alike. */
const TURN = RATE;
const FIGURES = ["cpu", "bytes", "p50", "p99"] as const;
const MAIN = ["Ossuary", "boardgame.io, deltaState", "Colyseus"] as const;
const OTHERS = ["boardgame.io, whole state", "Colyseus, flushed", "bare ws", "bare ws, synced"] as const;

export type Sample = Record<(typeof FIGURES)[number], number>;

function contender(entrance: Entrance) {
  const child = fork(new URL("peers/load.ts", import.meta.url), [JSON.stringify(entrance)], {
    execArgv: [...process.execArgv, AS_IF_BUSY],
  });
  const ended = once(child, "exit");
  const answer = async () => {
    const failed = ended.then(() => Promise.reject(new Error(`${entrance.name} ended early`)));
    return (await Promise.race([once(child, "message"), failed]))[0];
  };
  return {
    name: entrance.name,
    spells: [] as Spell[],
    ready: answer(),
    play(count: number, rate: number): Promise<Spell> {
      child.send([count, rate]);
      return answer();
    },
    weigh(): Promise<number> {
      child.send("weigh");
      return answer();
    },
    lighten() {
      child.send("lighten");
      return answer();
    },
    stop() {
      if (child.connected) child.disconnect();
      return ended;
    },
  };
}

function ratiosOf(results: Record<string, Sample>) {
  const ours = results.Ossuary!;
  const boardgames = Object.entries(results).flatMap(([name, sample]) =>
    name.startsWith("boardgame.io") ? sample : [],
  );
  const [boardgame] = boardgames.toSorted((a, b) => a.cpu - b.cpu);
  const best = (key: keyof Sample) => Math.min(results.Colyseus![key], ...boardgames.map((sample) => sample[key]));
  return {
    cpuRatio: ours.cpu / boardgame!.cpu,
    p50Ratio: ours.p50 / best("p50"),
    p99Ratio: ours.p99 / best("p99"),
    bytesRatio: ours.bytes / boardgame!.bytes,
    cpuRatioToColyseus: ours.cpu / results.Colyseus!.cpu,
    ...(results["bare ws"] && { cpuRatioToFloor: ours.cpu / results["bare ws"].cpu }),
  };
}

/** 100 tables of six viewers, each at its own place in one seeded fight, on each contender in turn. */
export async function compare(isQuick: boolean) {
  const [warmUp, rounds, turns] = isQuick ? [20, 3, 1] : [150, 5, 6];
  const search = isQuick ? QUICK : FULL;
  const field: ReturnType<typeof contender>[] = [];
  const enter = async (name: Entrance["name"], bytes = 0) => {
    const entrant = contender({ name, bytes, commands: warmUp + rounds * turns * TURN + commandsFor(search) });
    field.push(entrant);
    await entrant.ready;
    return entrant.play(warmUp, 1000);
  };
  let megabytesPerTable: number;
  let held: number[];
  try {
    // Nothing is timed yet, so they get ready side by side.
    const [ours] = await Promise.all(MAIN.map((name) => enter(name)));

    if (!isQuick) await Promise.all(OTHERS.map((name) => enter(name, Math.round(ours!.bytes))));
    for (let turn = 0; turn < rounds * turns; turn++) {
      for (const { spells, play } of field) spells.push(await play(TURN, RATE));
    }

    // Only now, because a forced collection throws compiled code away.
    megabytesPerTable = await field[0]!.weigh();
    held = await capacities(field.slice(0, 2), TABLES, search);
  } finally {
    await Promise.all(field.map(({ stop }) => stop()));
  }
  const middleOf = (spells: Spell[]) => {
    const all = Array.from({ length: rounds }, (_, round) => summed(spells.slice(round * turns, (round + 1) * turns)));
    return Object.fromEntries(FIGURES.map((key) => [key, median(all.map((it) => it[key]))])) as Sample;
  };
  const results = Object.fromEntries(field.map(({ name, spells }) => [name, middleOf(spells)]));
  const [capacity = 0, peerCapacity = 0] = held;
  const capacityRatio = capacity / peerCapacity;
  return { results, ratios: { ...ratiosOf(results), capacity, peerCapacity, capacityRatio, megabytesPerTable } };
}
