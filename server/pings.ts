import type { WebSocket } from "ws";

const PING_MS = 15_000;
const MOST_UNANSWERED = 2;

/**
 * Drops a socket that stops answering pings. Each keeps its own time: Colyseus pings them all in one loop, which holds
 * up the tables for as long as it takes to write to every spectator.
 */
export function keepPinging(socket: WebSocket): void {
  let unanswered = 0;
  const ping = (): void => {
    timer = setTimeout(ping, PING_MS);
    if (unanswered++ < MOST_UNANSWERED) socket.ping();
    else socket.terminate();
  };
  let timer = setTimeout(ping, PING_MS * (0.5 + Math.random()));
  socket.on("pong", () => {
    unanswered = 0;
  });
  socket.once("close", () => clearTimeout(timer));
}
