import type { WebSocket } from "ws";

const PING_MS = 30_000;
const MOST_PINGS_BEHIND = 10;
/** Timers that fall in the same slot wake the process once. */
const SLOT_MS = 500;

const toSlotAfter = (ms: number): number => Math.round(ms - ((performance.now() + ms) % SLOT_MS) + SLOT_MS);

/**
 * Drops a socket that stops answering pings. Each keeps its own time: Colyseus pings them all in one loop, which holds
 * up the tables for as long as it takes to write to every spectator.
 */
export function keepPinging(socket: WebSocket): void {
  let unanswered = 0;
  const ping = (): void => {
    timer = setTimeout(ping, toSlotAfter(PING_MS));
    // A ping waits behind a large message, which a slow link may take minutes to carry.
    if (unanswered++ <= (socket.bufferedAmount > 0 ? MOST_PINGS_BEHIND : 0)) socket.ping();
    else socket.terminate();
  };
  let timer = setTimeout(ping, toSlotAfter(PING_MS * Math.random()));
  socket.on("pong", () => {
    unanswered = 0;
  });
  socket.once("close", () => clearTimeout(timer));
}
