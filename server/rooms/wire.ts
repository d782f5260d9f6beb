import type { Socket } from "node:net";
import * as ws from "ws";

// `ws` exports its framing but leaves it, and the socket under a WebSocket, out of its types.
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Buffer[] } };
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };

/** A message with its header. It is a copy, since the next patch is encoded over the bytes. */
export const frameOf = (message: Uint8Array): Buffer => Buffer.concat(Sender.frame(message, BINARY));

/** A socket with more than `maxBacklog` bytes unsent is dropped. Its viewer rejoins, and so skips to the present. */
export function write(socket: ws.WebSocket, frame: Buffer, maxBacklog: number): void {
  if (socket.readyState !== socket.OPEN) return;
  const wire = (socket as unknown as { _socket: Socket })._socket;
  if (wire.writableLength > maxBacklog) socket.terminate();
  else wire.write(frame);
}
