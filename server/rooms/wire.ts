import type { Socket } from "node:net";
import * as ws from "ws";

// `ws` exports its framing but leaves it, and the socket under a WebSocket, out of its types.
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Buffer[] } };
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };

/** Messages with their headers, to go out in one write. It is a copy, since the next patch is encoded over the bytes. */
export function frameOf(...messages: (Uint8Array | null)[]): Buffer {
  const parts: Buffer[] = [];
  for (const message of messages) if (message) parts.push(...Sender.frame(message, BINARY));
  return Buffer.concat(parts);
}

/** A socket with more than `maxBacklog` bytes unsent is dropped. Its viewer rejoins, and so skips to the present. */
export function write(socket: ws.WebSocket, frame: Buffer, maxBacklog: number): void {
  if (socket.readyState !== socket.OPEN) return;
  const wire = (socket as unknown as { _socket: Socket })._socket;
  if (wire.writableLength > maxBacklog) socket.terminate();
  else wire.write(frame);
}
