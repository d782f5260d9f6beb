// One contender's server and all its viewers. Each gets a process, so that none waits for another's garbage.
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "../../support/process.ts";
import { scriptFight } from "../rig/fight.ts";
import { AS_IF_BUSY, drive, PROBED, pooled, probe, type Stand, TABLES } from "../rig/measure.ts";
import { standOssuary } from "../rig/ossuary.ts";
import { standBareSockets, standBoardgame, standColyseus } from "./stands.ts";

/** For the count of spectators to reach everyone. */
const SETTLE_MS = 1200;

export interface Entrance {
  name: keyof typeof STANDS;
  /** How many commands each table will play in all. */
  commands: number;
  /** The size of the message that bare sockets relay. */
  bytes: number;
}

PROBED.push(AS_IF_BUSY);
const { name, commands, bytes }: Entrance = JSON.parse(process.argv[2]!);
const fight = scriptFight(TABLES + commands, undefined, TABLES);
const starts = Array.from({ length: TABLES }, (_, table) => table);
const folder = scratchFolder();
let emptyHeap = 0;

const STANDS = {
  async Ossuary() {
    const ossuary = await standOssuary(fight, starts);
    emptyHeap = (await probe(ossuary.child, "memory")).heap;
    return ossuary.seat();
  },
  "boardgame.io, deltaState": () => standBoardgame(fight, starts, true),
  "boardgame.io, whole state": () => standBoardgame(fight, starts, false),
  Colyseus: () => standColyseus(fight, starts, {}),
  "Colyseus, flushed": () => standColyseus(fight, starts, { flush: true }),
  "bare ws": () => standBareSockets(fight, starts, { bytes }),
  "bare ws, synced": () => standBareSockets(fight, starts, { bytes, folder }),
};

const stand: Stand = await STANDS[name]();
const weigh = async () => ((await probe(stand.child, "memory")).heap - emptyHeap) / TABLES / 1e6;
async function lighten() {
  await pooled(stand.bouts, 4, async (bout) => bout.lighten());
  await sleep(SETTLE_MS);
  return true;
}
process.on("message", async (order: [count: number, rate: number] | "weigh" | "lighten") =>
  process.send!(await (typeof order === "string" ? { weigh, lighten }[order]() : drive(stand, ...order))),
);
process.on("disconnect", async () => {
  await stand.stop();
  rmSync(folder, { recursive: true });
  process.exit();
});
await sleep(SETTLE_MS);
process.send!("ready");
