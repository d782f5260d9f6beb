import { matchMaker } from "@colyseus/core";
import { Counter, collectDefaultMetrics, Gauge, Histogram, register } from "prom-client";

const commandSeconds = new Histogram({
  name: "ossuary_command_seconds",
  help: "From a command's arrival to its answer, by outcome: stored, refused or unsaved",
  labelNames: ["outcome"],
  buckets: [0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
});

type Outcome = "stored" | "refused" | "unsaved";

export function timeCommand(outcome: Outcome, start: number): void {
  commandSeconds.observe({ outcome }, (performance.now() - start) / 1000);
}

export const turnedAway = new Counter({
  name: "ossuary_turned_away_total",
  help: "Requests and sockets that were turned away, by the limit that they met",
  labelNames: ["limit"],
});

const sockets = new Gauge({ name: "ossuary_sockets", help: "Viewers connected to this process" });
const rooms = new Gauge({ name: "ossuary_rooms", help: "Tables and galleries open in this process" });

let isWatchingProcess = false;

/** In Prometheus's text format. The process's own figures keep a timer running, so they start with the first call. */
export function metrics(): Promise<string> {
  if (!isWatchingProcess) collectDefaultMetrics();
  isWatchingProcess = true;
  sockets.set(matchMaker.stats.local.ccu);
  rooms.set(matchMaker.stats.local.roomCount);
  return register.metrics();
}
