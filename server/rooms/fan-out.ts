import type { Socket } from "node:net";
import * as ws from "ws";

/** A spectator with this much unsent is dropped. They rejoin, and so skip ahead to the present. */
const MAX_SPECTATOR_BACKLOG_BYTES = 1024 * 1024;
/** Writing takes up the process for this long at most before the tables get their turn. */
const SLICE_MS = 1;

// `ws` exports its framing but leaves it, and the socket under a WebSocket, out of its types.
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Buffer[] } };
export const wireOf = (socket: ws.WebSocket): Socket => (socket as unknown as { _socket: Socket })._socket;
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };

const frames = new WeakMap<Uint8Array, Buffer>();
let waiting: [ws.WebSocket, Buffer][] = [];
let next = 0;

function write(socket: ws.WebSocket, frame: Buffer): void {
  if (socket.readyState !== socket.OPEN) return;
  if (socket.bufferedAmount > MAX_SPECTATOR_BACKLOG_BYTES) socket.terminate();
  else wireOf(socket).write(frame);
}

function drain(): void {
  const deadline = performance.now() + SLICE_MS;
  do write(...(waiting[next++] as [ws.WebSocket, Buffer]));
  while (next < waiting.length && performance.now() < deadline);
  if (next < waiting.length) setImmediate(drain);
  else [waiting, next] = [[], 0];
}

/**
 * Sends to a spectator, in order, when the process has a moment. Bytes that go to a whole crowd are framed once, and
 * copied, since Colyseus writes its next patch over them.
 */
export function fanOut(socket: ws.WebSocket, bytes: Uint8Array): void {
  let frame = frames.get(bytes);
  if (!frame) {
    frame = Buffer.concat(Sender.frame(bytes, BINARY));
    frames.set(bytes, frame);
  }
  if (waiting.push([socket, frame]) === 1) setImmediate(drain);
}
