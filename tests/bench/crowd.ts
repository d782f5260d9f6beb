import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LONGEST_HOLD_MS } from "../../server/rooms/batches.ts";
import { standColyseus } from "./peers/stands.ts";
import { type Door, doorOf } from "./rig/bare-viewer.ts";
import { scriptFight } from "./rig/fight.ts";
import { drive, type Figures, median, pooled, type Stand } from "./rig/measure.ts";
import { linkOf, standOssuary } from "./rig/ossuary.ts";
import type { Admission } from "./rig/spectators.ts";

const CROWD = 2000;
const RATE = 10;
const SEATED = 5;
const WARM_UP = 600;
/** Each process may have only so many sockets open. */
const LARGER = [4000, 6000, 8000, 12_000, 16_000];

async function crowdAt(stand: Stand, door: Door) {
  const child = fork(new URL("rig/spectators.ts", import.meta.url), { execArgv: ["--import", "tsx"] });
  await once(child, "message");
  const ask = async (order: Admission | "lag") => {
    child.send(order);
    return (await once(child, "message"))[0];
  };
  return {
    admit: (count: number): Promise<number> => ask({ ...door, count }),
    async watch(commands: number) {
      await sleep(1500);
      await ask("lag");
      const played = await drive(stand, commands, RATE, SEATED);
      await sleep(300);
      return { ...played, lag: (await ask("lag")) as { p99: number; worst: number; dropped: number } };
    },
    stop: () => child.kill("SIGKILL"),
  };
}

/** One table at 10 commands a second before 2,000 spectators, beside a stock Colyseus room with the same state. */
export async function bench(): Promise<Figures> {
  const fight = scriptFight(WARM_UP + 800);
  const ours = await (await standOssuary(fight, [0], SEATED)).seat();
  const stands = [
    ours,
    await standColyseus(fight, [0], { crowd: true }),
    await standColyseus(fight, [0], { crowd: true, patchRate: LONGEST_HOLD_MS }),
  ];
  const doorTo = ({ port }: Stand): Door => ({
    url: `http://127.0.0.1:${port}/matchmake/join/stock`,
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ table: 0, viewer: 5 }),
  });
  const crowds = [
    await crowdAt(ours, doorOf(linkOf(ours.server, ours.tables[0]!, null))),
    await crowdAt(stands[1]!, doorTo(stands[1]!)),
    await crowdAt(stands[2]!, doorTo(stands[2]!)),
  ] as const;
  try {
    // Its players would wait for each patch, and so fall behind the rate.
    for (const bout of stands[2]!.bouts) bout.isAwaited = false;
    await Promise.all(stands.map((stand) => drive(stand, WARM_UP, 50, SEATED)));
    const joins = await pooled(crowds, 1, (crowd) => crowd.admit(CROWD));
    const rounds = [];
    for (let round = 0; round < 3; round++)
      rounds.push([await crowds[0].watch(100), await crowds[1].watch(100), await crowds[2].watch(100)] as const);
    const middle = (read: (round: (typeof rounds)[number]) => number) => median(rounds.map(read));
    const figures: Figures = {
      "server CPU a command (ms)": middle(([own]) => own.cpu / 1000),
      "server CPU a command, stock Colyseus (ms)": middle(([, peer]) => peer.cpu / 1000),
      "server CPU a command, stock Colyseus at our interval (ms)": middle(([, , slow]) => slow.cpu / 1000),
      "CPU ratio": middle(([own, peer]) => own.cpu / peer.cpu),
      "spectators behind, 99th percentile (ms)": middle(([own]) => own.lag.p99),
      "spectators behind, worst (ms)": middle(([own]) => own.lag.worst),
      "seated, 99th percentile (ms)": middle(([own]) => own.p99),
      "seated, 99th percentile, stock Colyseus (ms)": middle(([, peer]) => peer.p99),
      "2,000 join at once (ms)": joins[0]!,
      "2,000 join at once, stock Colyseus (ms)": joins[1]!,
    };
    for (const crowd of crowds.slice(1)) crowd.stop();
    for (const [index, size] of LARGER.entries()) {
      await crowds[0].admit(size - (LARGER[index - 1] ?? CROWD));
      const { lag, p99 } = await crowds[0].watch(60);
      Object.assign(figures, {
        [`${size}: spectators behind, 99th percentile (ms)`]: lag.p99,
        [`${size}: seated, 99th percentile (ms)`]: p99,
      });
      if (lag.p99 > 1000 || lag.dropped > 0) break;
      if (lag.p99 <= 250) figures["largest crowd tried that stays within 250 ms"] = size;
      figures["largest crowd tried that stays within a second"] = size;
    }
    return figures;
  } finally {
    for (const crowd of crowds) crowd.stop();
    for (const stand of stands) await stand.stop();
  }
}
