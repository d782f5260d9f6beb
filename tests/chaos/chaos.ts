import { setTimeout as sleep } from "node:timers/promises";
import { type Location, openDatabase } from "../../server/store/database.ts";
import { Store } from "../../server/store/store.ts";
import { Monkey } from "../support/monkey.ts";
import { ServerProcess } from "../support/process.ts";
import type { Relay } from "../support/relay.ts";
import { auditJournal, auditViewers, type Finding } from "./audit.ts";
import { Party } from "./party.ts";

/** One process, or a cluster behind its proxy. */
export interface Target {
  readonly port: number;
  readonly location: Location;
  readonly servers: readonly ServerProcess[];
  stop(): Promise<void>;
}

export interface Plan {
  readonly seed: number;
  readonly tables: number;
  readonly kills: number;
  /** At least this many are acknowledged. */
  readonly commands: number;
  /** How long a viewer may take to catch up once play is at rest. */
  readonly patienceMs?: number;
  readonly report?: (line: string) => void;
}

const KILLS_BETWEEN_AUDITS = 5;
const STUCK_MS = 180_000;

export async function oneServer(sabotage?: string): Promise<Target> {
  const broken = { env: { SABOTAGE: sabotage! }, nodeArgs: ["--import", new URL("sabotage.js", import.meta.url).href] };
  const server = await new ServerProcess(sabotage ? broken : {}).start();
  return {
    port: server.port,
    location: { kind: "sqlite", folder: server.data },
    servers: [server],
    stop: () => server.stop(),
  };
}

/** Every fault ends in a second or two, so that play can come to rest. */
async function harm(relay: Relay, monkey: Monkey) {
  const fault = monkey.pick(["cut", "silence", "deafen", "stall", "delay"] as const);
  const lasts = 100 + monkey.random() * 1200;
  if (fault === "delay") relay.latency = 20 + monkey.random() * 200;
  else relay[fault]();
  await sleep(lasts);
  if (fault === "delay") relay.latency = 0;
  else if (fault === "stall") relay.resume();
  else if (fault !== "cut") relay.cut();
}

export async function chaos(target: Target, { seed, patienceMs = 60_000, report, ...plan }: Plan) {
  const [killer, vandal] = [new Monkey(seed), new Monkey(seed + 1)];
  const store = new Store(await openDatabase(target.location));
  const parties: Party[] = [];
  const findings: Finding[] = [];
  const acknowledged = () => parties.reduce((sum, party) => sum + party.acknowledged.size, 0);
  let kills = 0;
  let isPlaying = false;

  function note(found: readonly Finding[]) {
    for (const finding of found) if (findings.push(finding) <= 20) report?.(`${finding.kind}: ${finding.what}`);
  }

  async function playOn() {
    const goal = acknowledged() + (plan.commands / (plan.kills + 1)) * (0.5 + killer.random());
    for (const since = Date.now(); isPlaying && acknowledged() < goal; await sleep(5)) {
      if (Date.now() - since > STUCK_MS) throw new Error("Play has stopped");
    }
  }

  async function harmLinks() {
    const relays = parties.flatMap(({ viewers }) => viewers.map(({ relay }) => relay));
    const harms = [];
    for (; isPlaying; await sleep(6000 / relays.length)) harms.push(harm(vandal.pick(relays), vandal));
    await Promise.all(harms);
  }

  try {
    for (let index = 0; index < plan.tables; index++)
      parties.push(await Party.gather(target.port, seed * 1000 + index));
    while (kills < plan.kills || acknowledged() < plan.commands) {
      isPlaying = true;
      const play = Promise.all([...parties.map((party) => party.play(() => isPlaying)), harmLinks()]);
      for (let round = 0; round < KILLS_BETWEEN_AUDITS && kills < plan.kills; round++, kills++) {
        await Promise.race([playOn(), play]);
        const server = killer.pick(target.servers);
        await server.kill("SIGKILL");
        await server.start();
      }
      // Views that were built from patches, and not sent whole after a restart, are the ones worth checking.
      await Promise.race([playOn(), play]);
      isPlaying = false;
      await Promise.race([
        play,
        sleep(STUCK_MS, null, { ref: false }).then(() => Promise.reject(new Error("A command got no answer"))),
      ]);
      note((await Promise.all(parties.map((party) => auditViewers(store, party, patienceMs)))).flat());
      report?.(`${kills} kills, ${acknowledged()} acknowledged, ${findings.length} findings`);
    }
    for (const party of parties) note(await auditJournal(store, party));
  } finally {
    isPlaying = false;
    for (const party of parties) party.leave();
    await store.db.destroy();
  }
  const count = (kind: Finding["kind"]) => findings.filter((finding) => finding.kind === kind).length;
  return {
    kills,
    acknowledged: acknowledged(),
    lost: count("lost"),
    duplicated: count("duplicated"),
    diverged: count("diverged"),
  };
}
